import { useEffect, useRef, type ReactNode } from 'react';

/** Takes the focus from the form that it replaces, and so is read out. */
export function Outcome({ title, children }: { title: string; children: ReactNode }) {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.focus(), []);
  return (
    <div className="card good-news" tabIndex={-1} ref={card}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
