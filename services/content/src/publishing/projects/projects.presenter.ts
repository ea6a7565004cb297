import type { Project, ProjectUpdate, Viewer } from '@cairn/contracts';
import { presentFormat } from '../../core';
import type { ProjectUpdateRow } from './project-updates.store';
import type { ProjectRow } from './projects.store';

export function presentProject(row: ProjectRow): Project {
  return {
    id: row.id,
    title: row.title,
    summary: row.summary,
    description: row.description,
    ...presentFormat(row.description, row.format),
    category: row.category,
    status: row.status,
    visibility: row.visibility,
    progress: row.progress,
    leadId: row.leadId,
    leadName: row.leadName,
    startDate: row.startDate,
    expectedCompletion: row.expectedCompletion,
    actualCompletion: row.actualCompletion,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}

export function presentProjectUpdate(row: ProjectUpdateRow, { audience }: Viewer): ProjectUpdate {
  return {
    id: row.id,
    projectId: row.projectId,
    title: row.title,
    content: row.content,
    ...presentFormat(row.content, row.format),
    updateType: row.updateType,
    authorId: row.authorId,
    authorName: row.authorName,
    authorLastName: row.authorLastName,
    ...(audience === 'board' && { authorEmail: row.authorEmail }),
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}
