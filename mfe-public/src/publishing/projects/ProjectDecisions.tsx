import { ArrowLink, QueryState, Section, useApiQuery } from '@cairn/ui';
import { MotionList } from '../../core/motions/MotionList';
import { motionsQuery } from '../../core/motions/motions.queries';

export const projectDecisionsQuery = (projectId: string) => motionsQuery({ projectId, limit: 5 });

/** Renders nothing when there are none. */
export function ProjectDecisions({ projectId }: { projectId: string }) {
  const query = useApiQuery(projectDecisionsQuery(projectId));
  if (query.isPending) return null;
  return (
    <QueryState query={query} failure="Failed to fetch decisions">
      {({ items, total }) =>
        total > 0 && (
          <Section title="Decisions Behind This Project">
            <MotionList motions={items} within="project" />
            {total > items.length && (
              <ArrowLink to={`/decisions?project=${projectId}`}>{`All ${total} Decisions`}</ArrowLink>
            )}
          </Section>
        )
      }
    </QueryState>
  );
}
