interface AvatarProps {
  name: string;
  src?: string | null;
  isLarge?: boolean;
}

/** The first letters of the first and last words. */
function getInitials(name: string) {
  const [first = '', ...rest] = name.split(/\s+/).flatMap((word) => /[\p{L}\p{N}]/u.exec(word) ?? []);
  return (first + (rest.pop() ?? '')).toUpperCase();
}

/** Decoration beside a name. The initials lie under the picture, and show until it has loaded. */
export function Avatar({ name, src, isLarge }: AvatarProps) {
  return (
    <span className={isLarge ? 'avatar avatar-large' : 'avatar'} aria-hidden="true">
      {getInitials(name)}
      {src && <img src={src} alt="" loading="lazy" />}
    </span>
  );
}
