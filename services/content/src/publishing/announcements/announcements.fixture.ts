export const announcement = {
  path: '/api/admin/announcements',
  fields: { title: 'Road work', content: 'One lane is closed.', isPublished: true },
  longest: { title: 250, content: 2000 },
  hidden: [{ isPublished: false }],
  publicRoutes: [
    'GET /announcements.atom',
    'GET /api/announcements',
    'GET /api/announcements/:id',
    'GET /api/announcements/:id/documents',
    'GET /api/announcements/:id/page',
    'GET /api/announcements/:id/updates',
  ],
  page: '/announcements/:id',
  adminPage: '/admin/announcements',
  dialogs: 'edit documents',
};
