import { newProject, projectStatuses, type Project } from '@cairn/contracts';
import { SelectField, TextArea, TextField } from '@cairn/ui';
import { FormattedField, FormDialog, useDialogForm, VisibilityField } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { projectCategoriesQuery } from './projects.queries';

const toFormValues = (project?: Project) => ({
  title: project?.title ?? '',
  summary: project?.summary ?? '',
  description: project?.description ?? '',
  format: project?.format ?? 'plain',
  category: project?.category ?? '',
  leadName: project?.leadName ?? '',
  status: project?.status ?? 'planning',
  visibility: project?.visibility ?? 'public',
  progress: String(project?.progress ?? 0),
  startDate: project?.startDate ?? '',
  expectedCompletion: project?.expectedCompletion ?? '',
  actualCompletion: project?.actualCompletion ?? '',
});

export function ProjectForm({ project }: { project?: Project }) {
  const { data: categories = [] } = useQuery(projectCategoriesQuery);
  const form = useDialogForm({
    name: `project:${project?.id ?? 'new'}`,
    stored: toFormValues(project),
    schema: newProject,
    record: project,
    run: (body, api) => api('POST /api/admin/projects', { body }),
    update: ({ id, updatedAt }, body, api) =>
      api('PUT /api/admin/projects/:id', { params: { id }, body: { ...body, updatedAt } }),
    success: project ? 'Project updated successfully' : 'Project created successfully',
    failure: project ? 'Failed to update project' : 'Failed to create project',
  });
  const { field } = form;

  return (
    <FormDialog
      form={form}
      title={project ? 'Edit Project' : 'Create New Project'}
      description="Residents see a project as soon as you save it."
      submitLabel={project ? 'Update Project' : 'Create Project'}
    >
      <TextField {...field('title')} label="Title" />
      <TextArea {...field('summary')} label="Summary" hint="A sentence or two, shown in lists." rows={2} />
      <FormattedField
        {...field('description')}
        format={field('format')}
        html={project?.html}
        label="Description"
        hint="The whole story, shown on the project’s page."
      />
      <VisibilityField {...field('visibility')} needsLots />
      <div className="field-pair">
        <TextField
          {...field('category')}
          label="Category"
          placeholder="Such as Roads or Water"
          list="project-categories"
        />
        <TextField {...field('leadName')} label="Project lead" isOptional />
        <SelectField {...field('status')} label="Status" options={projectStatuses} />
        <TextField
          {...field('progress')}
          label="Progress (%)"
          type="number"
          inputMode="numeric"
          min={0}
          max={100}
        />
        <TextField {...field('startDate')} label="Start date" type="date" isOptional />
        <TextField {...field('expectedCompletion')} label="Expected completion" type="date" isOptional />
        <TextField {...field('actualCompletion')} label="Actual completion" type="date" isOptional />
      </div>
      <datalist id="project-categories">
        {categories.map((category) => (
          <option key={category} value={category} />
        ))}
      </datalist>
    </FormDialog>
  );
}
