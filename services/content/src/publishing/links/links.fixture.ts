export const link = {
  path: '/api/admin/local-links',
  fields: { name: 'Tin Cup Café', url: 'https://example.org/cafe', category: 'dining' },
  longest: { name: 255, description: 300, url: 300 },
  publicRoutes: ['GET /api/local-links'],
  adminPage: '/admin/local-links',
};
