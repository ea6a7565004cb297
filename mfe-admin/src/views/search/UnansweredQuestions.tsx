import { Badge, Button, Day, EmptyState, PagedList, Section, useDialog, usePaging } from '@cairn/ui';
import { ConfirmDelete, useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { unansweredQuery } from './search.queries';

export function UnansweredQuestions() {
  const paging = usePaging(10);
  const dialog = useDialog();
  const query = useQuery(unansweredQuery(paging));
  const dismiss = useSave<string>({
    run: (id, api) => api('DELETE /api/admin/search/unanswered/:id', { params: { id } }),
    success: 'Dismissed',
    failure: 'Failed to dismiss',
  });

  return (
    <Section
      title="Unanswered questions"
      subtitle="From the last 90 days. Who asked is not recorded."
      action={
        (query.data?.total ?? 0) > 1 && (
          <Button look="outline" onClick={() => dialog.open('dismiss-all')}>
            Dismiss All
          </Button>
        )
      }
    >
      <PagedList query={query} paging={paging} failure="Failed to fetch questions">
        {(questions) =>
          questions.length === 0 ? (
            <EmptyState title="No unanswered questions">
              When a search finds nothing, it is listed here. Write a page that answers it, or add a synonym.
            </EmptyState>
          ) : (
            <ul className="list-rows">
              {questions.map(({ id, question, isPartlyAnswered, lastAskedOn }) => (
                <li key={id}>
                  <div className="list-row">
                    <h3>
                      <Link to={`/search?q=${encodeURIComponent(question)}`}>{question}</Link>
                    </h3>
                    <p className="row byline">
                      <Badge tone={isPartlyAnswered ? 'outline' : 'caution'}>
                        {isPartlyAnswered ? 'Found only some words' : 'Found nothing'}
                      </Badge>
                      <Day of={lastAskedOn} />
                    </p>
                  </div>
                  <Button look="quiet" icon="check" about={question} onClick={() => dismiss.mutate(id)}>
                    Dismiss
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </PagedList>
      {dialog.name === 'dismiss-all' && (
        <ConfirmDelete
          title="Dismiss All"
          question="This cannot be undone. A question comes back if someone asks it again."
          subject="Every unanswered question"
          run={(_, api) => api('DELETE /api/admin/search/unanswered')}
          success="Dismissed"
          failure="Failed to dismiss"
        />
      )}
    </Section>
  );
}
