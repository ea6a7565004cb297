import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { Icon, type IconName } from './Icon';

interface Look {
  look?: 'solid' | 'outline' | 'quiet' | 'gold' | 'danger';
  icon?: IconName;
  /** Read aloud after the label, to tell one 'Edit' in a list from the next. */
  about?: string;
  children: ReactNode;
}

const getClassName = (look: Look['look'], extra?: string) =>
  ['button', look && `button-${look}`, extra].filter(Boolean).join(' ');

function Label({ icon, about, children }: Look) {
  return (
    <>
      {icon && <Icon name={icon} />}
      <span>
        {children}
        {about && <span className="unseen">: {about}</span>}
      </span>
    </>
  );
}

export function Button({
  look,
  icon,
  about,
  isBusy,
  className,
  children,
  onClick,
  disabled = isBusy,
  ...props
}: Look & ComponentProps<'button'> & { isBusy?: boolean }) {
  // A button that is truly disabled drops the keyboard's focus. Enter in a field arrives as a click too.
  return (
    <button
      type="button"
      aria-disabled={disabled}
      {...props}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      className={getClassName(look, className)}
    >
      {isBusy && <span className="spinner" />}
      <Label icon={isBusy ? undefined : icon} about={about}>
        {children}
      </Label>
    </button>
  );
}

export function ButtonLink({ look, icon, about, className, children, ...props }: Look & LinkProps) {
  return (
    <Link {...props} className={getClassName(look, className)}>
      <Label icon={icon} about={about}>
        {children}
      </Label>
    </Link>
  );
}

/** For a file or another site. */
export function NewTabLink({
  look = 'outline',
  href,
  about,
  ...label
}: Look & { href: string; about: string }) {
  return (
    <a className={getClassName(look)} href={href} target="_blank" rel="noreferrer">
      <Label {...label} about={`${about} (opens in a new tab)`} />
    </a>
  );
}

/** A link that leads on, or back, with an arrow and a full-sized target. */
export function ArrowLink({
  to,
  about,
  isBack,
  children,
}: Pick<Look, 'about' | 'children'> & { to: string; isBack?: boolean }) {
  return (
    <Link to={to} className="arrow-link">
      <Label icon={isBack ? 'back' : undefined} about={about}>
        {children}
      </Label>
      {!isBack && <Icon name="forward" />}
    </Link>
  );
}

interface EditButtonsProps {
  about: string;
  onEdit: () => void;
  onDelete: () => void;
  isDeleting?: boolean;
  /** Any further actions, between the two. */
  children?: ReactNode;
}

export function EditButtons({ about, onEdit, onDelete, isDeleting, children }: EditButtonsProps) {
  return (
    <div className="row edit-buttons">
      <Button look="quiet" icon="edit" about={about} onClick={onEdit}>
        Edit
      </Button>
      {children}
      <Button look="quiet" icon="trash" about={about} isBusy={isDeleting} onClick={onDelete}>
        Delete
      </Button>
    </div>
  );
}
