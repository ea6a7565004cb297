import type { PageRoute } from '@cairn/ui';
import { ContactPage, loadContactPage } from './ContactPage';
import { contactAction } from './send-message';

export const contactRoutes: PageRoute[] = [
  { path: 'contact', Component: ContactPage, load: loadContactPage, action: contactAction },
];
