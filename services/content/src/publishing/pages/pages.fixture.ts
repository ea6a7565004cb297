export const page = {
  path: '/api/admin/pages',
  fields: { title: 'Dues', body: 'Pay by March.', isPublished: true },
  longest: { title: 80, body: 900 },
  hidden: [{ isPublished: false, isInNavigation: true }],
  publicRoutes: ['GET /api/navigation', 'GET /api/pages/:slug'],
  page: '/pages/:slug',
  adminPage: '/admin/pages',
};
