/** Hidden from people, so only a bot fills it in. */
export function Honeypot() {
  return (
    <label hidden>
      Leave this empty <input name="website" autoComplete="off" />
    </label>
  );
}
