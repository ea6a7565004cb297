import { EmptyState, PagedList, PageHeading, useDialog, usePaging } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { CreateButton } from '../../core/frame/CreateButton';
import { EditDialog } from '../../core/frame/EditDialog';
import { ProjectCard } from './ProjectCard';
import { ProjectForm } from './ProjectForm';
import { projectQuery, projectsQuery } from './projects.queries';

export function ProjectsAdminPage() {
  const paging = usePaging(20);
  const query = useQuery(projectsQuery(paging));
  const dialog = useDialog();

  return (
    <>
      <PageHeading
        title="Project Management"
        subtitle="Show residents what is planned, under way and done."
        action={<CreateButton>New Project</CreateButton>}
      />
      <PagedList query={query} paging={paging} failure="Failed to fetch projects">
        {(projects) =>
          projects.length === 0 ? (
            <EmptyState title="No projects yet" action={<CreateButton>Create First Project</CreateButton>}>
              Each project gets a public page, where you can post updates and upload documents.
            </EmptyState>
          ) : (
            <ul className="records">
              {projects.map((project) => (
                <ProjectCard key={project.id} project={project} />
              ))}
            </ul>
          )
        }
      </PagedList>
      {dialog.name === 'new' && <ProjectForm />}
      {dialog.name === 'edit' && (
        <EditDialog title="Edit Project" query={projectQuery(dialog.id)} failure="Failed to fetch project">
          {(project) => <ProjectForm project={project} />}
        </EditDialog>
      )}
    </>
  );
}
