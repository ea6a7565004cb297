export const requestKind = {
  path: '/api/admin/request-kinds',
  fields: { name: 'Gate opener', questions: 'How many do you need?', days: 5 },
  longest: { name: 100, description: 500, questions: 300 },
  hidden: [{ isOffered: false }],
  publicRoutes: ['GET /api/request-kinds'],
  page: '/requests?kind=:id',
  adminPage: '/admin/request-kinds',
};
