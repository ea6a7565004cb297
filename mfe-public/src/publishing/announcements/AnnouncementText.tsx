import { PlainText, useSettings } from '@cairn/ui';

const NAMED_ADDRESS = /^(.+):\n(\S+)$/;

/** A meeting notice ends in long URLs, so their labels are shown as the links. */
export function AnnouncementText({ content }: { content: string }) {
  const { siteUrl } = useSettings();
  const paragraphs = content.split('\n\n');
  const links = [];
  for (;;) {
    const [, name, address] = NAMED_ADDRESS.exec(paragraphs[paragraphs.length - 1] ?? '') ?? [];
    if (!['documents', 'calendar'].some((part) => address?.startsWith(`${siteUrl}/${part}/`))) break;
    paragraphs.pop();
    links.unshift(
      <p key={links.length}>
        <a href={address}>{name}</a>
      </p>,
    );
  }
  return (
    <>
      <PlainText>{paragraphs.join('\n\n')}</PlainText>
      {links}
    </>
  );
}
