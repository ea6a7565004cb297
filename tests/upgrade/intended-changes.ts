/**
 * What today's version answers differently on purpose. `reads` matches names such as `board /api/projects`,
 * and `change` edits the released answer, `{ status, type, disposition, total, body }`, into today's.
 */
export const intendedChanges = [
  {
    why: 'In the feed, an alert that has ended says the all-clear, and no longer the warning.',
    reads: /announcements\.atom$/,
    change(answer) {
      const warning = /<p>A larch has come down.*<\/p>/s;
      const allClear =
        '<p>Every home has power again. Thank you to all who knocked on a neighbour’s door.</p>';
      answer.body = answer.body.map((entry) => entry.replace(warning, allClear));
    },
  },
  {
    why: 'History spells its labels the American way, and never brings back a time zone.',
    reads: /admin\/history/,
    change(answer) {
      const reworded = JSON.stringify(answer.body)
        .replaceAll('"label":"Neighbourhoods"', '"label":"Neighborhoods"')
        .replaceAll('"label":"Expiry date"', '"label":"Expiration date"')
        .replace('The logo and the photograph', 'The time zone, the logo and the photograph');
      answer.body = JSON.parse(reworded);
    },
  },
  {
    why: 'The sitemap lists the page where residents make a request.',
    reads: /sitemap\.xml$/,
    change(answer) {
      const contact = answer.body.find((entry) => entry.includes('/contact<'));
      answer.body = [...answer.body, contact.replace('/contact<', '/requests<')].sort();
    },
  },
];
