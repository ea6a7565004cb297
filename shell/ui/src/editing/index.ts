// For those who are signed in. This entry loads zod, so a public page imports it only on demand.
import './editing.css';

export { ConfirmDelete } from './Confirm';
export { Form, FormDialog } from './Form';
export { PictureField } from './PictureField';
export { UploadDialog, useUploadForm } from './UploadDialog';
export { useForm, type FieldOf } from './useForm';
export { useSave } from './useSave';
