/** In Node 20, `URL.canParse` refuses a host with an accent once it has been called often. */
export function toUrl(address: string, base?: string) {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}
