export const project = {
  path: '/api/admin/projects',
  fields: {
    title: 'New footbridge',
    summary: 'A safer crossing.',
    description: 'Cedar, with handrails.',
    category: 'Trails',
  },
  longest: { title: 255, summary: 900, category: 100, leadName: 255 },
  hidden: [{ visibility: 'board' }],
  publicRoutes: [
    'GET /api/project-categories',
    'GET /api/projects',
    'GET /api/projects/:id',
    'GET /api/projects/:id/documents',
    'GET /api/projects/:id/updates',
  ],
  page: '/projects/:id',
  adminPage: '/admin/projects',
};
