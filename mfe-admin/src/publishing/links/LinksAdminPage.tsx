import { groupLinks } from '@cairn/contracts';
import { EmptyState, PageHeading, QueryState, Section, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { CreateButton } from '../../core/frame/CreateButton';
import { EditDialog } from '../../core/frame/EditDialog';
import { LinkCard } from './LinkCard';
import { LinkForm } from './LinkForm';
import { linkQuery, linksQuery } from './links.queries';

export function LinksAdminPage() {
  const dialog = useDialog();

  return (
    <>
      <PageHeading
        title="Local Links Management"
        subtitle="Point residents to businesses and services nearby."
        action={<CreateButton>New Link</CreateButton>}
      />
      <QueryState query={useQuery(linksQuery)} failure="Failed to fetch local links">
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState title="No local links yet" action={<CreateButton>Create First Link</CreateButton>}>
              Start with those that matter on a bad day: the fire district, the sheriff and the road report.
            </EmptyState>
          ) : (
            <div className="stack-wide">
              {groupLinks(items).map(({ label, links }) => (
                <Section key={label} title={label}>
                  <ul className="records">
                    {links.map((link) => (
                      <LinkCard key={link.id} link={link} />
                    ))}
                  </ul>
                </Section>
              ))}
            </div>
          )
        }
      </QueryState>
      {dialog.name === 'new' && <LinkForm />}
      {dialog.name === 'edit' && (
        <EditDialog title="Edit Link" query={linkQuery(dialog.id)} failure="Failed to fetch link">
          {(link) => <LinkForm link={link} />}
        </EditDialog>
      )}
    </>
  );
}
