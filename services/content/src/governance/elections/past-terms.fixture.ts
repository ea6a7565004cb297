export const term = {
  path: '/api/admin/past-terms',
  fields: { name: 'Edda Moss', position: 'President', termEnd: '2020-11-10' },
  longest: { name: 255, position: 100 },
  publicRoutes: ['GET /api/past-terms'],
  adminPage: '/admin/board/past',
};
