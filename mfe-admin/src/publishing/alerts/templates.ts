export interface Template {
  id: string;
  name: string;
  title: string;
  content: string;
  isDrill?: true;
}

/** Each can be posted unedited, since whoever posts it may be in a hurry and on a weak signal. */
export const templates: Template[] = [
  {
    id: 'road-closed',
    name: 'Road Closed',
    title: 'Road closed',
    content:
      'The road is closed. Please stay where you are, and do not drive around barriers.\n\nKeep the way clear for plows and emergency vehicles. We will post here when we know more.',
  },
  {
    id: 'power-out',
    name: 'Power Out',
    title: 'Power is out',
    content:
      'The power is out. Stay well away from fallen lines, and call 911 if you see one.\n\nNever run a generator, grill or camp stove indoors or in a garage. Please check on neighbors who live alone or depend on medical equipment.',
  },
  {
    id: 'boil-water',
    name: 'Boil Water',
    title: 'Boil your water',
    content:
      'Tap water may not be safe. Use bottled water, or bring it to a rolling boil for three minutes and let it cool.\n\nDo this for drinking, cooking, making ice, brushing teeth and pets, until the all-clear is posted here.',
  },
  {
    id: 'fire',
    name: 'Fire',
    title: 'Fire in the area',
    content:
      'A fire has been reported in the area. Be ready to leave, and go at once if you are told to or feel unsafe. Do not wait for word from this site.\n\nCall 911 if you see flames or need help to leave. Keep the roads clear for fire crews.',
  },
  {
    id: 'avalanche',
    name: 'Avalanche',
    title: 'Avalanche danger',
    content:
      'Avalanche danger is high. Stay off steep slopes and out from under them, and do not stop on the road below a slide path.\n\nKeep children and pets close. Call 911 at once if anyone may be caught in a slide.',
  },
  { id: 'other', name: 'Something Else', title: '', content: '' },
];

export const drill: Template = {
  id: 'drill',
  name: 'Run a Drill',
  title: 'Alert drill',
  content: 'The board is checking that alerts reach every home. You do not need to do anything.',
  isDrill: true,
};
