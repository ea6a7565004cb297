import type { FieldErrors } from '@cairn/contracts';
import { useEffect, useRef, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { Icon } from './Icon';

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  error?: string;
  isOptional?: boolean;
  /** What someone else saved in this field while it was being edited. */
  theirs?: string;
}

const toFieldId = (name: string) => `field-${name}`;

export function FieldError({ role, children }: { role?: 'alert'; children: string }) {
  return (
    <p className="field-error" role={role}>
      <Icon name="alert" /> {children}
    </p>
  );
}

export function FieldNotes({ name, error, theirs }: Pick<FieldProps, 'name' | 'error' | 'theirs'>) {
  return (
    <div id={`${toFieldId(name)}-notes`}>
      {error && <FieldError>{error}</FieldError>}
      {theirs !== undefined && (
        <p className="notice field-theirs">
          <b>Someone else saved:</b> {theirs || '(nothing)'}
        </p>
      )}
    </div>
  );
}

/** Lays a label, hint and error around a control, and hands the control its remaining props. */
function field<Props>(
  { name, label, hint, error, isOptional, theirs, ...props }: FieldProps & Props,
  control: (props: Props) => ReactNode,
) {
  const id = toFieldId(name);
  const described = `${hint ? `${id}-hint ` : ''}${id}-notes`;
  return (
    <div className="field">
      <label htmlFor={id}>
        {label} {isOptional && <span className="muted">(optional)</span>}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="field-hint">
          {hint}
        </p>
      )}
      {control({
        ...props,
        id,
        name,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': described,
      } as Props)}
      <FieldNotes name={name} error={error} theirs={theirs} />
    </div>
  );
}

export function TextField(props: FieldProps & ComponentProps<'input'>) {
  return field<ComponentProps<'input'>>(props, (input) => <input {...input} />);
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>) {
  return field<ComponentProps<'textarea'>>(props, (textarea) => <textarea rows={4} {...textarea} />);
}

type Options = Record<string, string> | [value: string, label: string][];

export function SelectField({
  options,
  placeholder,
  ...props
}: FieldProps & ComponentProps<'select'> & { options: Options; placeholder?: string }) {
  return field<ComponentProps<'select'>>(props, (select) => (
    <select {...select}>
      {placeholder && (
        <option value="" disabled>
          {placeholder}
        </option>
      )}
      {(Array.isArray(options) ? options : Object.entries(options)).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  ));
}

export function RadioField({
  name,
  label,
  options,
  value,
  onChange,
  error,
  theirs,
}: FieldProps & Pick<ComponentProps<'input'>, 'value' | 'onChange'> & { options: Record<string, string> }) {
  return (
    <fieldset className="field" aria-describedby={`${toFieldId(name)}-notes`}>
      <legend>{label}</legend>
      <div className="radios">
        {Object.entries(options).map(([option, optionLabel]) => (
          <label key={option}>
            <input type="radio" name={name} value={option} checked={option === value} onChange={onChange} />
            {optionLabel}
          </label>
        ))}
      </div>
      <FieldNotes name={name} error={error} theirs={theirs && options[theirs]} />
    </fieldset>
  );
}

/** Forms hold only text, so its value is 'yes' or empty. */
export function CheckboxField({
  name,
  label,
  value,
  onChange,
  error,
}: FieldProps & { value: string; onChange: (event: { target: { value: string } }) => void }) {
  const id = toFieldId(name);
  return (
    <div>
      <label className="checkbox">
        <input
          type="checkbox"
          id={id}
          name={name}
          checked={Boolean(value)}
          aria-describedby={`${id}-notes`}
          onChange={({ target }) => onChange({ target: { value: target.checked ? 'yes' : '' } })}
        />
        {label}
      </label>
      <FieldNotes name={name} error={error} />
    </div>
  );
}

function focusField(event: MouseEvent, name: string) {
  const control = document.getElementById(toFieldId(name));
  event.preventDefault();
  // The whole field comes into view, label first, before the keyboard opens.
  control?.parentElement?.scrollIntoView();
  control?.focus({ preventScroll: true });
}

/** Takes focus after each failed attempt, and links to the fields at fault. */
export function ErrorSummary({ problem }: { problem?: { message: string; fields?: FieldErrors } | null }) {
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => summary.current?.focus(), [problem]);
  if (!problem) return null;

  const fields = Object.entries(problem.fields ?? {});
  const distinct = fields.filter(
    ([, message], index) => fields.findIndex(([, other]) => other === message) === index,
  );
  // The alert is an inner element, so that moving focus does not cut a screen reader off.
  return (
    <div className="error-summary" tabIndex={-1} ref={summary}>
      <div role="alert">
        <b>{distinct.length > 0 ? 'Please check the form' : problem.message}</b>
        {distinct.length > 0 && (
          <ul>
            {distinct.map(([name, message]) => (
              <li key={name}>
                <a href={`#${toFieldId(name)}`} onClick={(event) => focusField(event, name)}>
                  {message}
                </a>
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
