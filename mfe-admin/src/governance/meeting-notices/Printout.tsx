import type { MeetingNotice } from '@cairn/contracts';
import { ArrowLink, Button, PageHeading, QueryState } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { noticeQuery } from './meeting-notices.queries';
import { recordPath } from './paths';
import './printouts.css';

interface PrintoutProps {
  title: string;
  advice: string;
  children: (notice: MeetingNotice) => ReactNode;
}

/** A page that prints only its children. */
export function Printout({ title, advice, children }: PrintoutProps) {
  const { id = '' } = useParams();
  const query = useQuery(noticeQuery(id));
  const button = (
    <Button icon="print" onClick={() => print()}>
      Print
    </Button>
  );
  return (
    <div className="notice-printout stack">
      <div className="off-paper stack">
        <ArrowLink to={recordPath(id)} isBack>
          Back to the Record
        </ArrowLink>
        <PageHeading title={title} subtitle={advice} action={button} />
        {query.data?.followedById && (
          <p className="notice">A later notice has replaced this one. You probably want to print that one.</p>
        )}
      </div>
      <QueryState query={query} failure="Failed to fetch the notice">
        {children}
      </QueryState>
    </div>
  );
}
