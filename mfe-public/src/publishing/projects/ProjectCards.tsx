import {
  ArrowLink,
  Badge,
  Day,
  EmptyState,
  Facts,
  ProgressBar,
  ProjectStatusBadge,
  VisibilityBadge,
} from '@cairn/ui';
import { Link } from 'react-router-dom';
import type { ProjectTeaser } from './projects.queries';

interface ProjectCardsProps {
  projects: ProjectTeaser[];
  heading: 'h2' | 'h3';
}

export function ProjectCards({ projects, heading: Heading }: ProjectCardsProps) {
  if (projects.length === 0) {
    return (
      <EmptyState title="No projects yet">When the board starts one, you can follow it here.</EmptyState>
    );
  }
  return (
    <ul className="grid">
      {projects.map(({ id, title, status, category, summary, progress, leadName, visibility, ...dates }) => (
        <li key={id} className="card project-card">
          <Heading>
            <Link to={`/projects/${id}`}>{title}</Link>
          </Heading>
          <p className="row">
            <ProjectStatusBadge status={status} />
            <VisibilityBadge of={visibility} />
            <Badge>{category}</Badge>
          </p>
          <p>{summary}</p>
          <ProgressBar percent={progress} />
          <Facts
            inline
            of={{
              'Lead:': leadName ?? 'TBD',
              ...(status === 'completed'
                ? { 'Finished:': dates.actualCompletion && <Day of={dates.actualCompletion} /> }
                : {
                    'Due:': dates.expectedCompletion ? <Day of={dates.expectedCompletion} /> : 'Timeline TBD',
                  }),
            }}
          />
          <ArrowLink to={`/projects/${id}`} about={title}>
            View Details
          </ArrowLink>
        </li>
      ))}
    </ul>
  );
}
