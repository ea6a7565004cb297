// For those who are signed in. This entry loads zod, so a public page imports it only on demand.
import './editing.css';

export { Confirm, ConfirmDelete } from './Confirm';
export { Form, FormDialog } from './Form';
export { FormattedField } from './FormattedField';
export { PictureField } from './PictureField';
export { askAddress, recordDocument } from './document-calls';
export { DeleteDocument, EditDocument, ReleaseField, UploadDocuments } from './DocumentForms';
export { FilePicker } from './FilePicker';
export { sendFile } from './send-file';
export { useFiles } from './useFiles';
export { useDialogForm, useForm, type FieldOf, type FormField, type Version } from './useForm';
export { useHoldSubmit } from './useHoldSubmit';
export { sendPicture } from './usePictureUpload';
export { useSave } from './useSave';
export { useSaveKey } from './useSaveKey';
export { askBeforeLeaving, useAskBeforeLeaving } from './useAskBeforeLeaving';
export { useVisibilities, VisibilityField } from './VisibilityField';
