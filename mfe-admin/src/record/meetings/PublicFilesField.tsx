import { downloadPath, holdReasons, isNarrower, type Audience } from '@cairn/contracts';
import { documentsQuery, NewTabLink, QueryState } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { TicksField } from '../../core/frame/TicksField';

/** Files have a visibility of their own, so making their notes public asks about each. */
export function PublicFilesField({
  noteId: id,
  audience,
  ...field
}: FormField & { noteId: string; audience: Audience }) {
  return (
    <QueryState
      query={useQuery(documentsQuery({ kind: 'meeting-notes', id }))}
      failure="Failed to fetch documents"
    >
      {({ items }) => {
        const hidden = items.filter(({ visibility }) => isNarrower(visibility, audience));
        return (
          hidden.length > 0 && (
            <div className="radios-stacked">
              <TicksField
                {...field}
                label={
                  audience === 'owners' ? 'Which files may owners see?' : 'Which files may everyone see?'
                }
                hint="These are hidden from them, and stay so unless you check them. Read each one first."
                options={hidden.map(({ id: fileId, originalName, hold }) => [
                  fileId,
                  hold ? `${originalName} (${holdReasons[hold.reason]})` : originalName,
                ])}
              />
              <p className="row">
                {hidden.map(({ id: fileId, originalName, objectPath }) => (
                  <NewTabLink
                    key={fileId}
                    href={downloadPath(objectPath)}
                    look="quiet"
                    icon="download"
                    about="not shown yet"
                  >
                    {`Read ${originalName}`}
                  </NewTabLink>
                ))}
              </p>
            </div>
          )
        );
      }}
    </QueryState>
  );
}
