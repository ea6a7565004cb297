/**
 * What each feature's `*.fixture.ts` exports, by name. The tests that walk every route, page and kind of
 * record work from these, so a feature joins them without being listed here.
 *
 * - `path`: the route that adds one. `path/:id` changes and deletes it.
 * - `fields`: a valid body, which makes a record that visitors can see.
 * - `longest`: its text fields, each with the most letters to try.
 * - `hidden`: changes to `fields` that each keep it from visitors.
 * - `publicRoutes`: the routes that it means to open to everyone.
 * - `page`: where one record is shown.
 * - `adminPage`: where the board adds one. A record's `dialogs` there are 'edit delete' unless given.
 * - `listBoardPlaces(record)`: any other pages and dialogs, written as in places.ts.
 */
export const fixtures = Object.assign(
  {},
  ...Object.values(import.meta.glob('../../services/content/src/**/*.fixture.ts', { eager: true })),
);

/** Puts a record's values in the place of an address's parameters. */
export const fillAddress = (address, record) => address.replace(/:(\w+)/g, (_, name) => record[name]);
