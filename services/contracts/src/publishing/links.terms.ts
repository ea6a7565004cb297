/** In the order that the page shows them. */
export const linkCategories = {
  'emergency-services': 'Emergency Services',
  dining: 'Dining',
  community: 'Community',
  business: 'Business',
  shopping: 'Shopping',
  recreation: 'Recreation',
  lodging: 'Lodging',
  events: 'Events',
  entertainment: 'Entertainment',
};

/** The categories that have links, each with its label and its links. */
export function groupLinks<Link extends { category: string }>(links: Link[]) {
  return Object.entries(linkCategories)
    .map(([category, label]) => ({ label, links: links.filter((link) => link.category === category) }))
    .filter((group) => group.links.length > 0);
}
