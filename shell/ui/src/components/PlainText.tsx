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

function withLinks(text: string) {
  return text.split(WEB_ADDRESS).flatMap((part, index) => {
    if (index % 2 === 0) return [part];
    const address = part.slice(0, endOfAddress(part));
    return [
      <a key={index} href={address} rel="noreferrer">
        {address}
      </a>,
      part.slice(address.length),
    ];
  });
}

/** What someone typed: line breaks are kept, web addresses become links, and nothing is markup. */
export function PlainText({ children }: { children: string }) {
  return (
    <div className="plain-text">
      {children.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index}>{withLinks(paragraph)}</p>
      ))}
    </div>
  );
}
