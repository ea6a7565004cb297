export const projectDocumentCategories = {
  general: 'General',
  legal: 'Legal',
  technical: 'Technical',
  financial: 'Financial',
};

export const visibilities = { public: 'Everyone', board: 'Board only' };
