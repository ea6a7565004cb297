export { shorten } from '@cairn/contracts';
export { Avatar } from './components/Avatar';
export {
  AnnouncementCategoryBadge,
  Badge,
  DocumentBadges,
  EventBadges,
  MeetingBadges,
  ProjectStatusBadge,
  VisibilityBadge,
  type BadgeTone,
} from './components/Badge';
export { ArrowLink, Button, ButtonLink, EditButtons, NewTabLink } from './components/Button';
export { EmailLink, PhoneLinks } from './components/Contact';
export { Dialog } from './components/Dialog';
export { DateBlock, Day, Facts, NameList, ProgressBar } from './components/Facts';
export {
  CheckboxField,
  ErrorSummary,
  FieldError,
  FieldNotes,
  RadioField,
  SelectField,
  TextArea,
  TextField,
} from './components/Fields';
export { FormattedText } from './components/FormattedText';
export { Icon, StoneMark, type IconName } from './components/Icon';
export { DeadEnd, OwnerInvitation, PageHeading, Section } from './components/Page';
export { PagedList, Pager } from './components/PagedList';
export { PasswordField } from './components/PasswordField';
export { PlainText } from './components/PlainText';
export { Ridges } from './components/Ridges';
export { SearchForm } from './components/SearchForm';
export { WithSuggestions } from './components/WithSuggestions';
export { EmptyState, LoadFailure, Loading, OnDemand, QueryState } from './components/States';
export { TimeZoneField } from './components/TimeZoneField';
export { Toaster } from './components/Toaster';
export { parsePaging, useDialog, useHydrated, usePaging } from './kit/address';
export { api, connectionLost, signInPath, transport } from './kit/api';
export { drafts } from './kit/drafts';
export { EditorContext, type EditorProps, type StoredText } from './kit/editor';
export { apiContext, formAction, useFormAction } from './kit/form-action';
export { loadOrReload } from './kit/load-code';
export { lazyPage, type ApiQuery, type PageLoader, type PageReader, type PageRoute } from './kit/page-route';
export { MetaListener, PageMeta, type Meta } from './kit/PageMeta';
export {
  apiQuery,
  createQueryClient,
  documentsQuery,
  fullSettingsQuery,
  isOwnerQuery,
  settingsQuery,
  useCan,
  userQuery,
  useIsOwner,
  useSettings,
  useUser,
} from './kit/queries';
export { toast, type Toast } from './kit/toasts';
export { LoadedData, useApiQuery } from './kit/useApiQuery';
