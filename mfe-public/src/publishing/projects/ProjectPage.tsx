import { formatDate, type Project } from '@cairn/contracts';
import {
  ArrowLink,
  Badge,
  ButtonLink,
  Day,
  DeadEnd,
  documentsQuery,
  Facts,
  FormattedText,
  PageMeta,
  PlainText,
  ProgressBar,
  ProjectStatusBadge,
  QueryState,
  Section,
  useApiQuery,
  VisibilityBadge,
  type PageLoader,
} from '@cairn/ui';
import { useParams } from 'react-router-dom';
import { ProjectDocuments } from './ProjectDocuments';
import { ProjectDecisions, projectDecisionsQuery } from './ProjectDecisions';
import { projectQuery, projectUpdatesQuery } from './projects.queries';
import { ProjectUpdates } from './ProjectUpdates';
import { useCanEdit } from '../../core/viewer/useCanEdit';

const day = (date: string | null) => date && <Day of={date} />;

function Timeline({
  project: { progress, startDate, expectedCompletion, actualCompletion },
}: {
  project: Project;
}) {
  return (
    <section className="card project-timeline" aria-label="Timeline">
      <ProgressBar percent={progress} />
      <Facts
        of={{
          'Start date': day(startDate),
          'Expected completion': day(expectedCompletion) ?? (!actualCompletion && 'Timeline TBD'),
          'Actual completion': day(actualCompletion),
        }}
      />
    </section>
  );
}

function Details({ project: { category, leadName, createdAt, updatedAt } }: { project: Project }) {
  const wasUpdated = formatDate(updatedAt) !== formatDate(createdAt);
  return (
    <div className="project-details">
      <section className="card">
        <h2>Details</h2>
        <Facts
          of={{
            Category: category,
            'Project lead': leadName ?? 'TBD',
            Created: day(createdAt),
            'Last updated': wasUpdated && day(updatedAt),
          }}
        />
      </section>
      <section className="card invitation">
        <h2>Get Involved</h2>
        <p>Have a question, or time to give?</p>
        <ButtonLink to="/board">Contact Board</ButtonLink>
      </section>
    </div>
  );
}

function Article({ project }: { project: Project }) {
  const { id, title, status, category, summary, description, html } = project;
  const canEdit = useCanEdit();
  return (
    <article className="page stack">
      <PageMeta title={title} description={summary} />
      <div className="heading">
        <ArrowLink to="/projects" isBack>
          Back to Projects
        </ArrowLink>
        {canEdit && (
          <ButtonLink to={`/admin/projects?dialog=edit&id=${id}`} look="outline" icon="edit">
            Edit
          </ButtonLink>
        )}
      </div>
      <h1>{title}</h1>
      <p className="row">
        <ProjectStatusBadge status={status} />
        <VisibilityBadge of={project.visibility} />
        <Badge>{category}</Badge>
      </p>
      <div className="lead">
        <PlainText>{summary}</PlainText>
      </div>
      <Timeline project={project} />
      <div className="with-aside">
        <div className="stack-wide">
          <Section title="About This Project">
            <FormattedText
              text={description || 'No description available for this project.'}
              html={html}
              level={3}
            />
          </Section>
          <ProjectUpdates projectId={id} />
          <ProjectDecisions projectId={id} />
          <ProjectDocuments projectId={id} />
        </div>
        <Details project={project} />
      </div>
    </article>
  );
}

function NotFound() {
  return (
    <DeadEnd title="Project Not Found" text="It may have been removed, or the address may be mistyped.">
      <ButtonLink to="/projects">Back to Projects</ButtonLink>
    </DeadEnd>
  );
}

export function ProjectPage() {
  const { id = '' } = useParams();
  return (
    <QueryState query={useApiQuery(projectQuery(id))} failure="Failed to fetch project">
      {(project) => (project ? <Article project={project} /> : <NotFound />)}
    </QueryState>
  );
}

export const loadProjectPage: PageLoader = ({ readRecord, params }) =>
  readRecord(params.id ?? '', projectQuery, (id) => [
    projectUpdatesQuery(id),
    projectDecisionsQuery(id),
    documentsQuery({ kind: 'projects', id }),
  ]);
