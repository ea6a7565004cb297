import { toPlainWords, type Project } from '@cairn/contracts';
import {
  api,
  Badge,
  ArrowLink,
  Day,
  Facts,
  ProgressBar,
  ProjectStatusBadge,
  VisibilityBadge,
} from '@cairn/ui';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { RecordButtons } from '../../core/frame/RecordButtons';
import { HistoryButton } from '../../core/frame/HistoryButton';

export function ProjectCard({ project }: { project: Project }) {
  const {
    id,
    title,
    status,
    category,
    summary,
    description,
    html,
    progress,
    leadName,
    startDate,
    expectedCompletion,
    actualCompletion,
  } = project;

  return (
    <li className="card">
      <h2>{title}</h2>
      <p className="row">
        <ProjectStatusBadge status={status} />
        <VisibilityBadge of={project.visibility} />
        <Badge>{category}</Badge>
      </p>
      <p className="clamp">{summary}</p>
      <p className="clamp muted">{toPlainWords(description, html)}</p>
      <ProgressBar percent={progress} />
      <Facts
        inline
        of={{
          'Lead:': leadName ?? 'TBD',
          'Started:': startDate && <Day of={startDate} />,
          ...(status === 'completed'
            ? { 'Finished:': actualCompletion && <Day of={actualCompletion} /> }
            : { 'Due:': expectedCompletion && <Day of={expectedCompletion} /> }),
        }}
      />
      <p>
        <ArrowLink to={`/projects/${id}`} about={title}>
          Updates and Documents
        </ArrowLink>
      </p>
      <RecordButtons id={id} about={title}>
        <HistoryButton id={id} about={title} />
      </RecordButtons>
      <DeleteDialog
        id={id}
        title="Delete Project"
        question="Are you sure you want to delete this project? Its updates and documents go with it."
        subject={title}
        run={() => api('DELETE /api/admin/projects/:id', { params: { id } })}
        binId={id}
        success="Project deleted successfully"
        failure="Failed to delete project"
      />
    </li>
  );
}
