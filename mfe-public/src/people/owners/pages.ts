export { DetailsPage } from './DetailsPage';
export { DirectoryPage, loadDirectoryPage } from './DirectoryPage';
export { MyLotPage } from './MyLotPage';
export { saveDetails, signIn } from './owners.actions';
export { loadMyLot } from './owners.queries';
export { loadSignInPage, SignInPage } from './SignInPage';
