import { getTaskPath, toAnchor } from './guide-links';

/** Splits the guide into its opening words and a task for each section, with links that work on the site. */
export function parseGuide(markdown: string) {
  const [opening = '', ...sections] = markdown.split(/^## /m);
  const getTitle = (section: string) => section.slice(0, section.indexOf('\n'));
  const paths = new Map<string, string>(
    sections.flatMap((section) =>
      [getTitle(section), ...(section.match(/(?<=\n### ).+/g) ?? [])].map(
        (heading) => [`#${toAnchor(heading)}`, getTaskPath(getTitle(section))] as const,
      ),
    ),
  );
  // The rest of the manual is not on the site, so a link to it keeps only its words.
  const toBody = (section: string) =>
    section
      .slice(getTitle(section).length)
      .replace(/\[([^\]]+)\]\(([^)]+)\)/g, (_, words: string, target: string) =>
        paths.has(target) ? `[${words}](${paths.get(target)})` : words,
      );
  return {
    opening: toBody(opening),
    tasks: sections.map((section) => ({ title: getTitle(section), body: toBody(section) })),
  };
}
