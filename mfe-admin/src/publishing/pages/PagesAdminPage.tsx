import type { PlainPage } from '@cairn/contracts';
import { apiQuery, EmptyState, PageHeading, QueryState, Section, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { CreateButton } from '../../core/frame/CreateButton';
import { EditDialog } from '../../core/frame/EditDialog';
import { PageCard } from './PageCard';
import { PageForm } from './PageForm';
import './pages.css';

const pagesQuery = apiQuery(['admin', 'pages'], (api) => api('GET /api/admin/pages'));
const pageQuery = (id: string) =>
  apiQuery(['admin', 'pages', id], (api) => api('GET /api/admin/pages/:id', { params: { id } }));

function PageLists({ pages }: { pages: PlainPage[] }) {
  const menu = pages.filter(({ isInNavigation }) => isInNavigation);
  const groups = [
    {
      title: 'In the Menu',
      subtitle: 'Residents find the published ones under “More”, in this order.',
      list: menu,
    },
    {
      title: 'Not in the Menu',
      subtitle: 'Residents reach these by a link or a search.',
      list: pages.filter((page) => !menu.includes(page)),
    },
  ];
  return (
    <div className="stack-wide">
      {groups
        .filter(({ list }) => list.length > 0)
        .map(({ list, ...heading }) => (
          <Section key={heading.title} {...heading}>
            <ol className="records">
              {list.map((page) => (
                <PageCard key={page.id} page={page} menu={menu} />
              ))}
            </ol>
          </Section>
        ))}
    </div>
  );
}

export function PagesAdminPage() {
  const dialog = useDialog();
  return (
    <>
      <PageHeading
        title="Pages"
        subtitle="Answer the questions that keep coming up."
        action={<CreateButton>New Page</CreateButton>}
      />
      <QueryState query={useQuery(pagesQuery)} failure="Failed to fetch pages">
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState title="No pages yet" action={<CreateButton>Write First Page</CreateButton>}>
              Good ones to start with: how to pay dues, when the plow comes, and “New here?”
            </EmptyState>
          ) : (
            <PageLists pages={items} />
          )
        }
      </QueryState>
      {dialog.name === 'new' && <PageForm />}
      {dialog.name === 'edit' && (
        <EditDialog title="Edit Page" query={pageQuery(dialog.id)} failure="Failed to fetch page">
          {(page) => <PageForm page={page} />}
        </EditDialog>
      )}
    </>
  );
}
