import { meetingPacketPath, type CalendarEvent } from '@cairn/contracts';
import { documentsQuery, PlainText, useApiQuery } from '@cairn/ui';
import { FileLink } from './FileLink';

export function Agenda({ of: event, heading: Heading }: { of: CalendarEvent; heading: 'h2' | 'h3' }) {
  const { id, title, agenda, eventType } = event;
  const documents = useApiQuery(documentsQuery({ kind: 'events', id })).data?.items ?? [];
  const hasDocuments = documents.some(({ visibility }) => visibility !== 'board');
  if (!agenda && !(hasDocuments && eventType.endsWith('-meeting'))) return null;
  return (
    // A day's dialog may hold several agendas, and only the event's own page is linked to.
    <section className="part stack" id={Heading === 'h2' ? 'agenda' : undefined}>
      <Heading>{agenda ? 'Agenda' : 'Packet'}</Heading>
      {agenda && <PlainText>{agenda}</PlainText>}
      <FileLink to={meetingPacketPath(event)} look="outline" about={title}>
        {hasDocuments ? 'Meeting Packet (PDF)' : 'Agenda (PDF)'}
      </FileLink>
    </section>
  );
}
