// What search knows of English, and of associations.

/** Words that residents ask with, which an answer need not have. */
export const FILLER = new Set(
  `able about after again agree agreed allow allowed already also always amount anybody anyone anything anymore anywhere approve
  approved arent around ask available away back best bring came cant cannot close come comes coming could couldnt current
  currently date deal decide decided didnt doesnt done dont else ever every exactly far find found get gets getting give go
  goes going gone good got gotten handle handles happen happened happening happens hasnt havent hello help hi hoa im info
  information isnt ive keep keeps kind know last latest leave let like lives long look looking looks made make makes many
  may mean means might much must near nearby nearest need needed needs new next often ok okay old one open people permitted person
  place places please policy previous put question really recent rid right rule rules run runs said saw say says see seen shall shouldnt someone somebody
  something somewhere soon still stuff supposed take takes taking talk tell thanks thats theres thing things think time
  today told tomorrow tonight try trying upcoming us use used using usually voted want wanted wasnt way went werent
  whats whens wheres whos wont would wouldnt yet`.split(/\s+/),
);

/** Too rare for the dictionary, and too like common words: "lien" is no slip for "line". */
export const FIELD_WORDS =
  'berm berms easement escrow flume lien liens plat plats radon scree septic shale sump swale tarp vole voles weir'.split(
    ' ',
  );

/** Each line's words stand for one another. The board adds lines of the same form. */
export const SYNONYMS = `dues, assessment, fee, hoa fee
CC&Rs, CCRs, covenants, declaration, deed restrictions
rule, regulation, policy, restriction, guideline
architectural, ARC, ACC, design review
violation, enforcement, penalty, fine
appeal, contest, dispute
ban, prohibit, forbid, disallow
permission, approval, permit
late, delinquent, overdue, past due, unpaid
pay, payment, billing, invoice, bill, remit
send, mail, remit
free, no charge, no cost
autopay, automatic payment, automatic withdrawal, ACH, direct debit, bank draft
payment plan, installments, hardship
cost, price, fee, rate, charge
increase, raise, hike
budget, finances, financial, expenses, spending
money, funds, treasurer
reserves, savings
bookkeeper, accountant, CPA
lawyer, attorney, counsel, legal
minutes, meeting notes
president, chair
manager, management company
vice president, VP
director, board member, trustee
annual, yearly
election, vote, ballot, candidate, nomination
candidate, nominee, board seat, run for, running for
resign, step down, quit
proxy, absentee, mail ballot
Zoom, virtual, video, remote
resident, owner, homeowner, member
newcomer, new owner, welcome, moved, moving
resale, escrow, selling, realtor
rent, rental, lease, tenant, renter
short-term rental, vacation rental, Airbnb, VRBO, STR
reserve, reservation, booking, rent
house, home, dwelling, cabin, residence
size, square feet, square footage, dimensions
tall, height, higher
guest house, ADU, accessory dwelling, in-law, granny flat
mobile home, manufactured home, modular, double wide
business, commercial, home occupation
solar, photovoltaic
satellite dish, antenna, Starlink
lights, lighting, floodlight, dark sky
color, paint, earth tones
deck, porch, patio
hot tub, spa, jacuzzi
property line, lot line, boundary, setback
build, construction, remodel, addition, renovation
shed, outbuilding
sign, banner
dog, pet, leash, puppy
cat, pet, kitten
stray, dog catcher, animal control
chicken, hen, poultry, rooster, fowl
livestock, horse, goat, pig, cow, sheep
cow, cattle, open range
gun, firearm, shooting
wildlife, animal
mountain lion, cougar
goose, geese
mouse, mice, rat, rodent
bug, insect, pest
poop, droppings, pet waste
trash, garbage, refuse, waste, dumpster
dump, landfill, transfer station, compactor
pickup, collection
furniture, couch, sofa, bulky, large items, junk
branches, brush, slash, limbs, yard waste, chipping
trim, prune
cut down, tree removal, remove trees, felling
lawn, grass, yard
mow, grass, lawn equipment
water lawn, irrigate, irrigation, sprinkler, sprinkling
weeds, invasive, seaweed
plow, snowplow, snow plow, snow removal
ice, icy, slippery, slick
freeze, frozen, winterize
pipes, plumbing, plumber
road, street
pave, repave, asphalt, resurface, blacktop
grading, grader, washboard, bumpy, ruts
speed bump, speed hump
drainage, ditch, culvert, runoff
RV, motorhome, camper, trailer, recreational vehicle
car, vehicle, truck
EV, electric vehicle, electric car
ATV, UTV, OHV, off-road vehicle, off-highway vehicle, four-wheeler, side-by-side, dirt bike
ride, transportation, shuttle, carpool
bike, bicycle
trail, path, hiking
boat, watercraft
jet ski, personal watercraft, PWC
kayak, canoe, paddleboard
launch, ramp
dock, pier
life vest, life jacket
fireworks, fire, burn, campfire, bonfire
wildfire, forest fire, Firewise, defensible space, mitigation, fuel break
evacuation, evacuate, escape route, egress, get out, way out
outage, shutoff, blackout, no water, no power, power out, power is out
power, electric, electricity
electrician, electrical, wiring
roofer, roof
painter, paint
sewer, septic, wastewater
brown water, rusty, discolored, cloudy
internet, broadband, wifi, Wi-Fi, fiber, wireless
email, e-mail
cell, cellular, mobile phone
noise, loud, quiet hours, sound
smell, odor, stink
guest, visitor
kid, child, children, teen
senior, elderly
handicap, accessible, wheelchair, disabled, ADA
clubhouse, community center, lodge
bathroom, restroom, toilet
alcohol, beer, wine, liquor
key, fob, keycard
remote, clicker, opener, transmitter
code, combination, password, keypad, PIN
sticker, decal, tag, pass
theft, burglary, stolen, break-in, break-ins, robbery, thief
camera, surveillance, video, CCTV
scam, fraud, fraudulent, phishing
obituary, in memoriam, passed away, died, funeral
lost, missing
fix, repair
deliver, delivery
package, parcel, Amazon, FedEx
closed, closure
buy, purchase
job, hiring, employment
donate, donation, fundraiser
yard sale, garage sale, rummage sale
July 4, 4th, Fourth, Independence Day
Christmas, holiday
exercise, fitness, workout, gym
AED, defibrillator
police, sheriff, cop, deputy
doctor, clinic, medical, hospital, urgent care
pharmacy, drug store, prescription
flu, influenza
shot, vaccine, vaccination
vet, veterinary, veterinarian
potluck, supper, dinner, picnic, barbecue, BBQ
restaurant, dining, eat, cafe, diner
hotel, motel, lodging, inn, stay
phone, telephone, call
elevation, altitude, sea level
grocery, supermarket, general store
complain, complaint, report`;
