import { ArrowLink, QueryState, Section } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { MotionList } from './MotionList';
import { motionsQuery } from './motions.queries';

/** Takes no room until there are some. */
export function ProjectDecisions({ projectId }: { projectId: string }) {
  const query = useQuery(motionsQuery({ projectId, limit: 5 }));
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
