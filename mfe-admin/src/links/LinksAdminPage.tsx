import { groupLinks } from '@cairn/contracts';
import { Button, EmptyState, PageHeading, QueryState, Section, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { EditDialog } from '../frame/EditDialog';
import { LinkCard } from './LinkCard';
import { LinkForm } from './LinkForm';
import { linkQuery, linksQuery } from './links.queries';

export function LinksAdminPage() {
  const dialog = useDialog();
  const create = (label: string) => (
    <Button icon="plus" onClick={() => dialog.open('new')}>
      {label}
    </Button>
  );

  return (
    <>
      <PageHeading
        title="Local Links Management"
        subtitle="Point residents to businesses and services nearby."
        action={create('New Link')}
      />
      <QueryState query={useQuery(linksQuery)} failure="Failed to fetch local links">
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState title="No local links yet" action={create('Create First Link')}>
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
