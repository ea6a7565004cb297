import { formatDate, nullOnStatus, type PlainPageView } from '@cairn/contracts';
import {
  apiQuery,
  ButtonLink,
  DeadEnd,
  FormattedText,
  PageMeta,
  QueryState,
  useApiQuery,
  VisibilityBadge,
  type PageLoader,
} from '@cairn/ui';
import { useParams } from 'react-router-dom';
import { useCanEdit } from '../../core/viewer/useCanEdit';

const pageQuery = (slug: string) =>
  apiQuery(['pages', slug], (api) =>
    api('GET /api/pages/:slug', { params: { slug } }).catch(nullOnStatus(404)),
  );

function Article({
  page: { id, title, body, html, summary, isPublished, visibility, updatedAt },
}: {
  page: PlainPageView;
}) {
  const canEdit = useCanEdit();
  return (
    <article className="page page-narrow stack">
      <PageMeta title={title} description={summary} />
      {!isPublished && <p className="notice">This is a draft. Only the board can see it.</p>}
      <div className="heading">
        <h1>{title}</h1>
        {canEdit && (
          <ButtonLink to={`/admin/pages?dialog=edit&id=${id}`} look="outline" icon="edit">
            Edit
          </ButtonLink>
        )}
      </div>
      <p className="row byline byline-ruled">
        <VisibilityBadge of={visibility} />
        {`Updated ${formatDate(updatedAt)}`}
      </p>
      <FormattedText text={body} html={html} />
    </article>
  );
}

export function PlainPagePage() {
  const { slug = '' } = useParams();
  return (
    <QueryState query={useApiQuery(pageQuery(slug))} failure="Failed to fetch the page">
      {(page) =>
        page ? (
          <Article page={page} />
        ) : (
          <DeadEnd title="Page Not Found" text="It may have been taken down.">
            <ButtonLink to="/">Back to Home</ButtonLink>
          </DeadEnd>
        )
      }
    </QueryState>
  );
}

export const loadPlainPagePage: PageLoader = ({ read, params }) => read(pageQuery(params.slug ?? ''));
