/** `html` must come from `renderPage`, which escapes what was typed and allows only safe links. */
export function Prose({ html }: { html: string }) {
  return <div className="prose plain-text stack" dangerouslySetInnerHTML={{ __html: html }} />;
}
