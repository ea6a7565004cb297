export const member = {
  path: '/api/admin/board-members',
  fields: { name: 'Priya Vale', position: 'Treasurer', email: 'priya.vale@example.org' },
  longest: { name: 255, position: 100, bio: 900, email: 60, phone: 50 },
  hidden: [{ isActive: false }],
  publicRoutes: ['GET /api/board-members'],
  adminPage: '/admin/board',
};
