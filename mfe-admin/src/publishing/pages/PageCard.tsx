import { formatDate, pagePath, type PlainPage } from '@cairn/contracts';
import { api, VisibilityBadge } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { StatusBadge } from '../announcements/StatusBadge';
import { MoveButton } from '../../core/frame/MoveButton';
import { RecordButtons } from '../../core/frame/RecordButtons';
import { HistoryButton } from '../../core/frame/HistoryButton';

/** `menu` is the pages in the menu, in order. */
export function PageCard({ page, menu }: { page: PlainPage; menu: PlainPage[] }) {
  const { id, title, isPublished, isInNavigation, updatedAt } = page;
  const moving = { list: 'pages', id, name: title, failure: 'Failed to move page' } as const;

  return (
    <li className="card">
      <h3>{title}</h3>
      <p className="row">
        <StatusBadge of={{ isPublished, publishedAt: null, expiresAt: null }} />
        <VisibilityBadge of={page.visibility} />
        <Link to={pagePath(page)}>{decodeURI(pagePath(page))}</Link>
        <span className="muted">{`Updated ${formatDate(updatedAt)}`}</span>
      </p>
      {isInNavigation && menu.length > 1 && (
        <div className="row page-moves">
          <MoveButton {...moving} direction="up" isAtEnd={page === menu[0]} />
          <MoveButton {...moving} direction="down" isAtEnd={page === menu.at(-1)} />
        </div>
      )}
      <RecordButtons id={id} about={title}>
        <HistoryButton id={id} about={title} />
      </RecordButtons>
      <DeleteDialog
        id={id}
        title="Delete Page"
        question="Are you sure you want to delete this page? Links to it will stop working."
        subject={title}
        run={() => api('DELETE /api/admin/pages/:id', { params: { id } })}
        binId={id}
        success="Page deleted successfully"
        failure="Failed to delete page"
      />
    </li>
  );
}
