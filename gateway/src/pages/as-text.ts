/** Makes what someone typed safe inside an element or a quoted attribute. */
export const asText = (text: string) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
