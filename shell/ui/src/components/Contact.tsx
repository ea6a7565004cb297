export function EmailLink({ to }: { to: string }) {
  return <a href={`mailto:${to}`}>{to}</a>;
}

/** Only the number is dialled, not an extension or a note that follows it. */
export function PhoneLink({ to }: { to: string }) {
  const number = /^\+?[\d\s().-]{3,}/.exec(to)?.[0].replace(/[^\d+]/g, '');
  return number ? <a href={`tel:${number}`}>{to}</a> : to;
}
