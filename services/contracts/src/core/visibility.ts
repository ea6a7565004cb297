import { choice } from '../base/fields';
import { visibilities } from './visibility.terms';

export const visibility = choice('Visibility', visibilities);
