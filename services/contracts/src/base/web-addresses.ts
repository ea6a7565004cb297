import { toUrl } from './to-url';

const WEB_ADDRESS = /(https?:\/\/[^\s<>"“”]+)/i;
const CLOSING_PUNCTUATION = ".,;:!?'’]";

/** Punctuation after an address belongs to the sentence, unless it closes a bracket inside the address. */
function endOfAddress(text: string) {
  const count = (bracket: string) => text.split(bracket).length - 1;
  let unopened = count(')') - count('(');
  for (let end = text.length; ; end -= 1) {
    const last = text.charAt(end - 1);
    if (last === ')' && unopened > 0) unopened -= 1;
    else if (!CLOSING_PUNCTUATION.includes(last)) return end;
  }
}

/** The text in parts, with each web address replaced by the link that is made of it. */
export function withLinks<Link>(text: string, linkTo: (address: string, place: number) => Link) {
  return text.split(WEB_ADDRESS).flatMap((part, place) => {
    if (place % 2 === 0) return [part];
    const address = part.slice(0, endOfAddress(part));
    return [linkTo(address, place), part.slice(address.length)];
  });
}

const HERE = 'http://site';

/** Allows only a path on this site, to prevent an open redirect. */
export function toLocalPath(next: string | null | undefined, otherwise: string) {
  const url = toUrl(next || otherwise, HERE);
  return url?.origin === HERE && !url.pathname.startsWith('//') ? url.pathname + url.search : otherwise;
}
