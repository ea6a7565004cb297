export const condition = {
  path: '/api/admin/conditions',
  fields: { name: 'Upper gate', choices: 'Open\nLocked', value: 'Open' },
  longest: { name: 30, choices: 60, value: 60 },
  publicRoutes: ['GET /api/conditions'],
  adminPage: '/admin/conditions',
  dialogs: 'edit delete report',
};
