### Every word that a student meets round a lesson, in English.

## Going through a lesson

back = ← Back
next = Next →
reveal = Reveal →
skip-prediction = Skip →
step-position = { $lesson } · step { $step } of { $steps }
stage-position = stage { $stage } of { $stages }
part-of-whole = { $part } of { $whole }
step-with-title = Step { $step }: { $title }
working = Working
code = Code
show-code = Show this step as code
copy = Copy
copied = ✓ Copied
copy-refused = The browser refused
try-it = Try it
goal-met = ✓ That’s it
goal-met-with-help = ✓ That’s one way. Reset, and try it yourself
goal-earned = ✓ Done. Is there another way?
hint = Hint
show-me = Show me
type-it = Type it
image = Image

## The top bar and the contents

contents = Contents
file = File
edit = Edit
board = Board
view = View
undo = Undo
redo = Redo
reset-step = Reset step
copy-link = Copy link
copy-figure = Copy figure
export = Export…
present = Present
new-lesson = New lesson
new-board = New board
open = Open…
save-lesson = Save lesson
save-lesson-as = Save lesson as…
close-lesson = Close lesson
copy-link-to-step = Copy link to this step
site-for-links = Site for links…
close = Close
your-own = Your own
score = { $goals } goals met, { $questions } kinds of question right
search = Search
search-hint = Search titles, text and formulas
nothing-found = No step has all of those words. Try fewer, or shorter ones.
link-copied = Link copied. It opens this step with these values.
figure-copied = Copied, { $size }. Paste it into your slide.
progress-cleared = Progress is cleared.

## The first screen and routes

first-screen = First screen
headline = Learn vectors by making things move
tagline = Drag the arrows, then write the rules yourself.
game-caption = You can build a game like this one
back-to-lesson = Go on →
open-board = Open the board
all-lessons = Lessons
teach-a-class = Teach a class
teach-about = Present a lesson, draw on the board, set homework and export figures.
chosen-lesson = Lesson: { $lesson }…
teach-present = Present the lesson
teach-present-about = It fills the screen, works with a clicker, and can hide the answers.
teach-board = Draw on the board
teach-board-about = Draw arrows or type formulas, and get a clean diagram in seconds.
teach-homework = Set homework
teach-homework-about = Each student gets different numbers, and the answers are marked for you.
teach-export = Export figures and slides
teach-export-about = Save a picture, a PDF, PowerPoint slides or a web page.
teach-write = Write a lesson or a route
teach-write-about = Write steps of your own, or list the ones that your class needs.
minutes = { $minutes } min
hours = { $hours } h
hours-and-minutes = { $hours } h { $minutes } min
about-time = about { $time }
time-left = { $time } left
optional-title = { $title } (optional)
skip-optional = This step is optional. Skip it →
practice-of = Practice: { $lesson }
start-route = Start this route
go-on-with-route = Go on with this route
leave-this-route = Leave this route
back-to-route = ← Back to “{ $route }”
leave-route = Leave the route
finish-route = Finish →
route-finished = ✓ Finished
you-have-finished = You have finished “{ $route }”
tasks-of-route = You did { $part } of its { $whole } tasks on your own. What next?
tasks-left = Go back for the other tasks
tasks-left-about = Open the first step that still has something to do.
review-next = Test yourself
review-next-about = The mixed review asks questions from the lessons that you have started.
choose-a-lesson = Choose a lesson
choose-a-lesson-about = The whole lessons have more than a route takes from them.
leave-shared-route-about = Go back to the page that you started from.
stay-here = Stay here
start-a-route = Start a route, and Next will follow it:

## Settings

tools = Tools
learn-only = Learn
teach-and-export = Teach and export
theme = Theme
light = Light
dark = Dark
print = Print
text-size = Text size
snap-to = Snap to
grid = Grid
length-and-angle = Length and 5°
off = Off
motion = Motion
full = Full
reduced = Reduced
notation = Notation…
notation-title = Notation
lesson-states-notation = This lesson states some of its own notation, so those rows cannot be changed here.
homework-states-notation = Your teacher has chosen the notation that is greyed out.
vectors = Vectors
mixed-form = Row or column
column-form = Column
names = Names
arrow-form = Arrow
bold-form = Bold
underlined-form = Underlined
decimal-mark = Decimals
directions = Directions
as-angles = Angles
as-bearings = Bearings
angles = Angles
degrees = Degrees
radians = Radians
answers = Answers
exact-and-decimal = Exact and decimal
decimal-only = Decimal only
round-to = Round to
decimal-places = Decimal places
significant-figures = Significant figures
digits = Digits
keys = Keys…
keys-title = Keys
clear-progress = Clear progress
confirm-clear-progress = Yes, forget all progress

## The list of keys

key-next = Next stage or step, and the one before
key-contents = Contents and search
key-tab = Go to the next handle, field or button
key-arrows = Move the handle
key-shift = Hold to move without snapping
key-play = Play or pause
key-impact = Previous and next impact, or frame of a loop
key-fire = Fire a ball
key-undo = Undo, redo
key-reset = Reset the step
key-restore = Restore the view after panning or zooming
key-zoom = Larger or smaller text
key-export = Copy the figure, export
key-link = Copy a link
key-board = Go to the board, and back
key-edit = Edit the lesson
key-open = Open, save
key-present = Present, stop presenting
key-presenter-text = Presenting: text, hide answers, blank screen
key-presenter-pen = Presenting: pen, erase, highlight
key-list = This list
pointer-help = Drag empty space to pan, pinch or scroll to zoom, and drag a label to pin it.

## Presenting

text = Text
hide-answers = Hide answers
highlight = Highlight
pen = Pen
erase = Erase
reset = Reset
find = Find
leave = Leave
key-of-tool = Key: { $key }
hidden-answer = A hidden answer
choose-from = Choose from: { $choices }.

## The board

make-weight = Weight force
make-normal-force = Normal force
make-friction = Friction
tool-segment = Segment
tool-note = Note
draw-vector = Drag from the arrow's tail to its tip. It can start on a point or a tip.
draw-point = Click where the point goes.
draw-line = Drag from one point to the other.
draw-polygon = Click each corner, and then the first again.
draw-note = Click where the note goes.
draw-frame = Drag a frame round what an export should hold.
start-from = Start from
figure-that-was-left = The figure that you left
example-slope = A slope
example-pulley = A pulley
example-bearings = Bearings
example-parallelogram = A parallelogram of forces
example-proof = A proof
make = Make
make-sum = Sum
make-difference = Difference
make-components = Component arrows
make-projection = Projection
make-reflection = Reflection
make-normal = Normal arrow
make-parallel = Parallel arrow
make-midpoint = Midpoint
make-crossing = Crossing
make-angle = Angle mark
make-sliding-point = Sliding point
make-block = Block
make-wall = Wall
make-ball = Ball
make-vector = Joining arrow
make-segment = Joining segment
make-polygon = Joining polygon
make-letters = Letters
make-picture = Picture…
with = With
with-help = Choose a second mark here, or hold Shift and click it, to make something from both.
tool-vector = Vector
tool-point = Point
tool-line = Line
tool-polygon = Polygon
clear-the-board = Clear the board
clear-the-board-help = Removes everything. Undo brings it back
formula = Formula
formula-hint = Type a + 2b
empty-board = Draw with the tools above the figure, or type a formula there, such as a + 2b or reflect(v, n). Click a mark to label it, or to make something from it.
remove-entry = Remove { $name }
remove-entry-help = Remove it, and what is made from it
select-entry = Select { $name }

## Blocks and projectiles on the board

example-projectile = A projectile
make-projectile = Projectile
body-mass = Mass
body-slope = Slope
body-friction = Friction μ
body-gravity = Gravity g
body-speed = Speed { $name }
body-angle = Launch at
body-height = Height
body-moment = Time { $name }
add-to-body = Add
add-all-forces = All forces
add-pull = A pull
add-moment = A moment
add-top = The top
add-landing = The landing
add-gravity = Gravity
block-rests = The { $mass } block is at rest: { $reason }.
block-slides = The { $mass } block slides: { $reason } and { $acceleration }.
block-is-free = Nothing presses the { $mass } block to the surface: { $reason } and { $acceleration }.
top-of-the-flight = top
projectile-lands = Flight time = { $time }, range = { $range }, greatest height = { $height }
block-at-rest = at rest

## The figure and its readouts

mark-through = { $mark } through { $first } and { $second }
mark-with-radius = { $mark } at { $first } with radius { $second }
mark-with-corners = { $mark } with corners { $first }
mark-between-directions = { $mark } at { $first } from the direction { $second } to { $third }
mark-at = { $mark } at { $first }
mark-from-to = { $mark } from { $first } to { $second }
figure = Figure
empty-figure = A figure.
figure-with = A figure with { $parts }.
chart-of = chart of { $title }
shape = { $shape }
handle = Handle { $name }
restore-view = Restore view
own-viewpoint = 3D
top-view = Top
front-view = Front
side-view = Side
height-handle = Height of { $name }
needs = Builds on: { $lessons }
type-a-vector = A vector, such as (2, 3, 6)
type-a-flat-vector = A vector, such as (3, 4)
undefined = undefined
yes = yes
no = no
length = length
angle = angle
bearing = bearing
no-angle = none
too-large = too large
slider = slider
fire = Fire
clear = Clear
ball-count = { $count ->
    [one] 1 ball
   *[other] { $count } balls
}
add-corner = Add corner
remove-corner = Remove corner
play = Play
pause = Pause
restart = Restart
previous-impact = Previous impact
next-impact = Next impact
time = Time
time-slider = Time slider
speed = Speed
slow-motion = Slow motion
time-axis = time (s)
in-degrees-axis = (degrees)
in-radians-axis = (radians)
arriving = in
impact = An impact. The part along the wall is kept, and the part into it turns round.
landing = A landing. The ball does not bounce, so the working takes e as 0.
collision = Each ball gets the same push, J, along the line of their centres.
double-collision = More impacts follow in the same instant, one pair at a time.
double-impact = An impact. The ball then meets a second wall in the same instant.
coordinates-in = Its coordinates are in { $unit }.
length-stands-for = A length of 1 stands for { $amount }.

## A ball that bounces by a rule

type-function = the name of a function
impact-by-rule = An impact. The rule gives this velocity, and the ball leaves with it.
impact-into-wall = An impact. The rule gives a velocity that points into the wall, so the ball goes through.
landing-by-rule = A landing. This velocity is too little to lift the ball off the wall, so only its part along the wall is kept.
ball-rule-has-no-value = The ball has stopped, as “{ $rule }” has no value at this impact: { $why }.
ball-rule-too-fast = The ball has been stopped, as “{ $rule }” has taken its speed over a billion.
ball-rule-too-much-work = The ball has been stopped, as “{ $rule }” has reached the limit on operations.
ball-in-bounce-rule = a rule for a bounce cannot use a ball

## Rules in other lessons and on the board

no-such-function-or-rule = there is no such function; the reference and the editor's Help list them all. To call a rule from another of your lessons, copy its block into this one
rule-too-long-to-copy = this version of the rule is too long to copy as one formula

## The words of formulas

function = { $name }
word = { $word }
true = true
false = false
and = and
or = or
not = not
if = if
otherwise = otherwise
for-each = for each
in = in
where = where
sine = \sin

## Predictions

predict = Predict
guess-is-fine = A guess is fine. It is never scored.
guess-stands = You have seen the answer, so your prediction stands.
drag-the-handle = Drag the purple handle, or click or tap where it should go.
a-number = A number
your-prediction = Your prediction
yours = yours
answer-label = answer
which-letter = Is it { $others } or { $last }?
answer-is = The answer is { $answer }.
answer-was = With the numbers as they were, the answer was { $answer }.
you-predicted = You predicted { $guess }.
you-were-close = You predicted { $guess }, which is close.
you-predicted-it = ✓ You predicted it.
about = about { $value }
unreadable-guess = Your prediction cannot be read: { $why }. Fix it, or empty its box to skip it.

## Practice

practice = Practice
mixed-review = Mixed review
question = Question
question-number = Question { $number }
a-mistake = A mistake
solution = Solution
your-answer = Your answer
in-degrees = In degrees
in-radians = In radians
number-examples = Such as 0.6, 3/5 or 5sqrt(2)
check = Check
next-question = Next question
skip = Skip
worksheet-button = Worksheet…
first-try = Only your first try counts towards your progress.
later-try = Only the first try counts towards your progress, and this question has had it.
right-at-a-later-try = Only a first try counts towards your progress. This kind of question will come again.
every-kind-is-right = You have now had every kind of question right. You can go on, or stay for more practice.
right = ✓ Right
not-yet = Not yet. Try again
no-answer-yet = No answer yet
almost = Almost. This costs no try
several-slips = More than one slip gives that answer, so it may have been any of these.
only-x-is-right = Your x is right, but your y is not.
only-y-is-right = Your y is right, but your x is not.
only-x-is-wrong = Your y and z are right, but your x is not.
only-y-is-wrong = Your x and z are right, but your y is not.
only-z-is-wrong = Your x and y are right, but your z is not.
too-short = Your direction is right, but your arrow is too short.
too-long = Your direction is right, but your arrow is too long.
only-length-is-right = Your length is right, but your direction is not.
backwards = The size is right, but each component has the opposite sign.
whole-turns = That points the same way, but it is a whole turn more or less than the angle that is asked for.
vector-for-number = That is a vector, but the answer is one number.
wrong-sign = The size is right, but the sign is not.
give-figures = That is right so far. Give { $count } significant figures.
give-decimals = That is right so far. Give { $count ->
        [one] 1 decimal place
       *[other] { $count } decimal places
    }.
give-more-digits = That is right so far. Give more digits.
round-at-the-end = The first digits are right, but the rest are not. Keep every digit as you work, and round only at the end.
nearly-right = That is close, but not close enough. Check your arithmetic, and round only at the end.
unknown-slip = That is not one of the usual slips. Check your arithmetic, or look at the solution.
not-drawn = Move the purple handle first.
not-chosen = Choose one first.
unreadable-answer = That cannot be read: { $why }

## Diagrams

draw-the-arrows = Drag to draw each arrow, and drag its handle to change it. Its angle is anticlockwise from the right.
draw-the-directions = Drag to draw each arrow. Only its direction counts, and not its length.
add-arrow = Add arrow
arrow-number = Arrow { $number }
size-of-arrow = Size of arrow { $number }
direction-of-arrow = Direction of arrow { $number }
remove-arrow = Remove arrow { $number }
arrow-keys-help = Left and Right turn it, Up and Down change its length, Enter types its numbers, and Delete removes it.
key-diagram = In a diagram: turn an arrow; change its length; remove it
size-and-direction = { $size } at { $direction }
no-arrows-drawn = Draw at least one arrow first.
too-many-arrows = A diagram has at most { $count } arrows, which is the limit.
unreadable-arrow = Arrow { $number } cannot be read: { $why }
arrow-of-no-length = an arrow needs a size above 0
arrow-is-right = { $arrow } is right.
arrow-is-too-short = { $arrow } has the right direction, but is too short.
arrow-is-too-long = { $arrow } has the right direction, but is too long.
arrow-is-backwards = { $arrow } points backwards.
arrow-has-wrong-direction = { $arrow } has the wrong direction.
arrow-is-extra = { $arrow } should not be there.
named-arrow-is-missing = An arrow is missing: { $name }.
arrow-is-missing = An arrow is missing.
arrows-balance = Your arrows balance, so they have no resultant.
arrows-nearly-balance = Drawn exactly, these arrows would balance. Yours leave a resultant of { $measure }.
resultant-is = Your arrows give a resultant of about { $measure }.
resultant-label = resultant
too-short-label = too short
too-long-label = too long
backwards-label = backwards
wrong-direction-label = wrong direction
extra-label = extra

## Worksheets

pages = Pages
both-parts = Questions and key
questions-only = Questions only
key-only = Key only
worksheet = worksheet
answer-key = answer key
worksheet-foot = Sheet { $sheet } · page { $page } of { $pages }
pupils-name = Name
answer = Answer
ring-one = Ring one

## Opening, saving and exporting

with-title = With title
holds-link = The file reopens in Vecbook as a live figure. It holds this figure's statements, and nothing else of the lesson.
change-figure = Change the figure…
behind = Behind
axes = Axes
numbers = Numbers
open-title = Open
open-help = Type the name of a file or a folder, or paste a link.
drop-help = You can also drop files on this window.
open-hint = A lesson, a folder of them, an exported figure or a link
open-field = File, folder or link
choose-file = Choose a file…
choose-folder = Choose a folder…
cancel = Cancel
save-title = Save the lesson
save = Save
save-as = Save as…
download = Download
replace = Replace
browse = Browse…
file-name = File name
file-exists = There is a file of that name already.
no-file-name = Type a name for the file.
saved = Saved { $name }
saved-several = Saved { $name } and { $others } more
downloaded = Sent { $name } to your browser's downloads
built-in-is-not-saved = This lesson is built in. Edit it to make a copy, and save that.
changed-elsewhere = { $name } was changed elsewhere
changed-in-another-window = This lesson was changed in another window.
closed-in-another-window = “{ $title }” was closed in another window.
lesson-was-closed = That page was in a lesson that has been closed.
opened-beside = This text differs from that of “{ $title }”, so it has opened as a separate lesson. Both are in your list.
overwrite-help = Saving would overwrite those changes. Save as keeps both.
overwrite = Overwrite
load-the-file = Load the file
not-saved = { $name } is not saved
close-help = Closing it would lose your changes.
save-first = Save first
close-and-lose = Close and lose them
site-title = Where is Vecbook on the web?
site-help = A link opens your school's copy of the Vecbook site. Give its address once, and it is remembered. If there is none, save the lesson and send its file.
site-address = Site address
remember-and-copy = Remember and copy
not-an-address = An address starts with https:// and has no spaces.
worksheet-help = Six questions to a page, then a worked answer key. Each sheet number gives other questions.
sheet = Sheet
questions = Questions
paper = Paper
letter-paper = Letter
export-title = Export
preview = Preview
progress = Progress
format = Format
steps = Steps
this-step = This step
this-stage = This stage
all-stages = All its stages
whole-lesson = Whole lesson
with-solution = With its solution
content = Content
with-working = With working
slide = Slide
page-shape = Shape
square = Square
cropped = Cropped
colours = Colours
transparent = Transparent
handles = Handles

## Changing a figure

done = Done
several-marks = { $count } marks
pick-help = Click a mark on the figure, or choose it here.
label = Label
as-text = Text
as-maths = Maths
no-label = None
colour = Colour
hue = { $hue }
dash = Line
solid = Solid
dashed = Dashed
dotted = Dotted
weight = Weight
thin = Thin
normal = Normal
thick = Thick
show = Show
show-length = Length
show-angle = Angle
show-bearing = Bearing
show-components = Components
size = Size
hide = Hide
remove = Remove
hidden = Hidden
show-again = Show { $name } again
add-note = Add a note
crop = Crop
remove-frame = Remove the frame
send-to-board = Send to the board
new-note = Note
key-change = Stop drawing; remove the selected mark from the board

## Why a typed value is refused

type-a-number = type a number, such as 2.5
type-two-components = type a vector, such as (3, 4)
type-three-components = type a vector with three components, such as (2, 3, 6)
unknown-word = `{ $word }` has no value here, so { $request }
misspelt-function = there is no `{ $word }`. Did you mean `{ $function }`?
unclear-comma = `{ $typed }` may be a large number or a decimal: write `{ $large }` or `{ $decimal }`
has-unit = give the number alone, with no unit
use-correction = Use { $text }
has-several-readings = That can be read in more than one way. Which do you mean?
unreadable-formula = check the brackets and the signs, and type something like 3/5, 5√2 or 30°
out-of-range = it { $range }
slider-range = must be from { $low } to { $high }
box-range = must be { $x } in x, and { $y } in y
box-range-in-space = must be { $x } in x, { $y } in y, and { $z } in z
component-range = from { $low } to { $high }
turning-range = only turns, and keeps a length of { $length }
after-the-end = this step plays from 0 to { $end } s

## A unit that a learner types

other-unit = that is { $found }, but { $wanted } is needed
unknown-unit = `{ $word }` is not a unit that Vecbook knows, so use one such as { $unit }
misspelt-unit = there is no unit `{ $word }`. Did you mean `{ $unit }`?
value-is-too-large = that is too large
lacks-a-unit = it needs a unit after the number
unit-is-missing = The unit is missing. This costs no try
give-the-unit = Give the unit too, after the value. Any unit of the right kind will do.
right-number-other-kind = The number is right, but the unit is not. You gave { $found }, and the answer is { $wanted }.
wrong-number-other-kind = You gave { $found }, but the answer is { $wanted }. Check what your formula works out.
unit-is-too-large = The number is right, but the unit is not. With { $unit } after it, your answer is too large.
unit-is-too-small = The number is right, but the unit is not. With { $unit } after it, your answer is too small.
right-unit-wrong-value = The unit is right, but the value is not. Check your arithmetic, or look at the solution.
right-unit-close-value = The unit is right, and the value is close, but not close enough. Check your arithmetic, and round only at the end.
only-size-is-right = The size is right, but the direction is not.
only-direction-is-right = The direction is right, but the size is not.
a-number-and-its-unit = A number and its unit
a-vector-and-its-unit = A vector and its unit
key-squared = Squared
key-power-minus-one = To the power of minus one
key-power-minus-two = To the power of minus two
words-after-the-unit = give only the value and its unit, without `{ $words }`

## Why a formula cannot be parsed

expected-but-found = expected { $wanted }, but found { $found }
expected-but-line-ends = expected { $wanted }, but the line ends
add-what-is-wanted = add { $wanted }
missing-or-left-over = check for something missing or left over just here
fix-or-remove = fix or remove { $text }
a-value = a value
a-name = a name
type-number = a number
an-operator = an operator
the-end = the end
a-parts-name = a part's name
three-points = three points that have been defined
no-closing-quote = this text has no closing quote
meaningless-character = this character has no meaning here
number-too-large-to-read = this number is too large
not-a-power = this is not a power
how-vectors-multiply = vectors multiply as `dot(a, b)` or `cross(a, b)`
how-names-multiply = to multiply two names, put `*` between them
comma-outside-brackets = a vector needs brackets, as in (1, 5), and a decimal needs a point, as in 1.5
semicolon-outside-brackets = a vector needs brackets, as in (3; 4), and each statement needs a line of its own
comma-has-three-readings = { $text } may be a decimal, a large number or two numbers
write-one-of-three = write { $first }, { $second } or { $third }
looks-like-decimal-comma = { $text } looks like a decimal with a comma
write-decimal-or-pair = write a decimal with a point, as { $decimal }, and two numbers with a space, as { $pair }
read-as-two-numbers-here = { $text } is read as two numbers here
for-one-number-write = for one number, write { $text }
how-a-name-starts = a name starts with a letter, as in `speed`
reserved-word = { $word } is a word of the language, so it cannot be a name
choose-another-name = choose another name
name-too-long = a name may have at most 64 letters
shorten-it = shorten it
nested-too-deep = this is nested more than 64 deep, which is the limit
too-many-operators = this chains more than 200 operators, which is the limit
name-a-part = give a part of it a name
list-too-long = this list has more than 1,000 items, which is the limit
use-fewer = use fewer
chained-comparisons = comparisons cannot be chained
join-comparisons = join two with `and`, as in `0 < t and t < 1`
numbers-side-by-side = two numbers stand side by side
large-number-has-no-space = write a large number with no space, as { $text }
put-an-operator-between = put an operator between them, or a comma if they are parts of a vector
per-cent-needs-an-operator = `%` means per cent, so an operator must follow it
share-or-remainder = for a share, write `20% * x`; for a remainder, write `mod(x, y)`
which-parts-there-are = a vector has `.x`, `.y` and in 3D `.z`; a segment has `.start` and `.end`; a dot product is `dot(a, b)`
put-the-whole-in-brackets = put the whole { $word } in brackets
mixed-separators = these brackets have both `,` and `;` between their items
there-are-no-matrices = write `(1.5, 2)`, `(1,5; 2)` or the column `[3; 4]`; there are no matrices
how-to-write-a-corner = write `angle ABC`, or `6∠45°` for a vector
how-to-write-a-functions-power = write `cos^-1(x)` for the inverse, or `cos^2(x)` for the square

## Why a word in a formula has no meaning

not-defined = { $word } is not defined
did-you-mean = did you mean { $text }?
define-it-earlier = define it on an earlier line, as in { $example }
no-such-function = there is no such function; the reference and the editor's Help list them all
no-such-function-so-write = there is no such function, so write { $formula }
how-to-write-e = for e to the power of x, write `exp(x)`; or define `e` on an earlier line
define-the-point-first = to join points by their letters, first define { $point }, as in { $example }
function-needs-brackets = { $function } is a function, and needs brackets
write-this = write { $text }

## Why a formula is ambiguous

write-this-or-that = write { $first } or { $second }
add-brackets = add brackets: { $first } or { $second }
unclear-argument = it is not clear how much { $function } applies to
unclear-divisor = it is not clear how much is under the `/`
flat-triple-product = these vectors are flat, so this is read as a multiple and not as a triple product
number-beside-an-angle = { $text } is a plain number, and is put with an angle here
plain-number-is-radians = { $text } is a plain number, so as an angle it is in radians
write-degrees-or-radians = for degrees, write { $degrees }, and for radians, write { $radians }
angle-made-larger = { $text } is an angle already, so this makes an angle 57 times as large
angle-made-smaller = { $text } is an angle already, so this makes an angle 57 times as small
read-as-two-numbers = { $text } is read as two numbers
read-as-the-number = { $text } is read as the number { $number }
read-as-a-component = { $text } is read as a component, but { $name } is a vector too
read-as-a-column = { $text } is read as a vector with decimal commas, as there are no matrices

## Why the types in a formula do not go together

type-angle = an angle
type-vector = a vector
type-flat-vector = a flat vector
type-vector-in-space = a 3D vector
type-boolean = a true-or-false value
type-word = a word
type-segment = a segment
type-ball = a ball
type-list = a list
type-list-of-numbers = a list of numbers
type-list-of-angles = a list of angles
type-list-of-vectors = a list of vectors
type-list-of-vectors-in-space = a list of 3D vectors
type-list-of-booleans = a list of booleans
type-list-of-words = a list of words
type-list-of-segments = a list of segments
type-list-of-balls = a list of balls
expected-another-type = expected { $wanted }, but this is { $found }
k-is-a-vector = `k` is the unit vector along the z axis, unless you define it on an earlier line
mixed-components = give both the same number of components: write `(3, 4)` as `(3, 4, 0)`, or a flat `v` as `(v.x, v.y, 0)`
two-components-only = this works with two components only; for the part along the floor, write `(v.x, v.y)`
like-a-vector-in-space = a 3D vector looks like (2, 3, 6)
take-length-or-component = take its `length(…)`, or its `.x` or `.y`
say-degrees-or-radians = use `degrees(…)` or `radians(…)` to say which number you mean
like-a-number = a number looks like 2.5
like-an-angle = an angle looks like 30°
like-a-vector = a vector looks like (3, 4)
like-a-comparison = compare two things, as in `length(v) > 1`
like-a-word = a word looks like left or "some text"
make-one-with = make one with { $call }
like-a-list = a list goes in square brackets, as in [a, b, c]
list-for-a-vector = { $list } is a list; for a vector, write { $row } or { $column }
named-list-for-a-vector = { $name } is a list; for a vector, define it as `(3, 4)` or `[3; 4]`, and not as `[3, 4]`
flat-vector-has-no-z = a flat vector has no `.z`
give-a-third-component = give it a third component, as in (3, 4, 0)
this-plus-that = { $left } plus { $right }
this-minus-that = { $left } minus { $right }
this-times-that = { $left } times { $right }
this-over-that = { $left } divided by { $right }
this-to-the-power-of-that = { $left } to the power of { $right }
this-and-that = { $left } and { $right }
this-or-that = { $left } or { $right }
this-compared-with-that = { $left } compared with { $right }
use-dot-or-cross = use dot or cross, as in `dot(a, b)`
each-side-is-a-condition = each side must be true or false, as in `a > 0 and b > 0`
name-hides-a-function = your own name hides the function of that name, so choose another
compare-with-a-vector = compare it with a vector, such as (0, 0), or take its `length(…)`
number-from-a-vector = to get a number from a vector, take its `length(…)`, `.x` or `.y`
number-from-an-angle = to get a number from an angle, use `degrees(…)` or `radians(…)`
what-arithmetic-takes = arithmetic works on numbers, angles and vectors
wrong-count-of-components = a vector has two numbers or three, but this has { $count }
how-to-write-a-vector = write (1.5, 2) or (2, 3, 6), with a point for a decimal; a list goes in square brackets
list-of-lists = a list cannot hold lists
name-each-list = give each list its own name
mixed-list = this list mixes { $first } with { $other }
items-have-one-type = a list's items must all be of one type
branches-differ = `then` gives { $yes }, but `else` gives { $no }
branches-have-one-type = both must give one type
function-usage = { $signature } is { $help }
one-value-too-many = this is one value too many for { $function }
no-such-parameter = { $function } has no { $parameter }
mass-needs-collide = a mass matters only between balls, so write `collide([a, b], masses: [2, 1])`
vector-needs-its-own-brackets = a vector needs brackets of its own, as in `length((3, 4))`
given-twice = { $parameter } is given twice
needs-a-value-for = { $function } needs a value for { $parameter }
type-record = a record
type-list-of-records = a list of records
use-the-same-kind-of-record = use a record of the kind that belongs here
parts-of-record = the parts of { $record } are { $parts }
has-no-such-part = { $whole } has no part { $part }
take-a-part = take one of the record's parts, with a dot and the part's name
use-item = take one item with `item(list, 1)`, where the first item is number 1

## Why the units in a formula do not go together

a-plain-number = a plain number with no unit
a-quantity-in = a quantity in { $unit }
a-mass-in = a mass in { $unit }
a-length-in = a length in { $unit }
a-time-in = a time in { $unit }
an-area-in = an area in { $unit }
a-speed-in = a speed in { $unit }
an-acceleration-in = an acceleration in { $unit }
a-momentum-in = a momentum in { $unit }
a-force-in = a force in { $unit }
an-energy-in = an energy in { $unit }
a-power-in = a power in { $unit }
units-cannot-be-added = { $first } is { $one } and { $second } is { $other }, so they cannot be added
units-cannot-be-subtracted = { $first } is { $one } and { $second } is { $other }, so one cannot be taken from the other
units-cannot-be-compared = { $first } is { $one } and { $second } is { $other }, so they cannot be compared
units-must-be-alike = { $first } is { $one } and { $second } is { $other }, but here they must be the same kind of quantity
multiply-by-a-time = multiply { $text } by a time, as in { $example }
multiply-by-a-mass = multiply { $text } by a mass, as in { $example }
multiply-by-gravity = multiply { $text } by an acceleration, as in { $example }
give-it-a-unit = give { $text } its unit, as in { $example }
only-like-quantities = look for a factor that is missing, or one too many
cannot-convert = { $text } is { $found }, so it cannot be given as { $wanted }
convert-needs-a-unit = say which unit it has now, as in `5 km in m`
convert-keeps-the-kind = `in` changes only the unit of a quantity, and never its kind
has-a-unit-already = { $text } is { $found } already
convert-with-in = to convert it, write { $example }
must-be-plain = { $text } is { $found }, but here it can have no unit
make-a-ratio = divide it by a quantity of the same kind, or leave its unit out
quantity-times-an-angle = { $text } has a unit, so it cannot multiply or divide an angle
use-radians-of-it = use the angle's sine or cosine, or `radians(…)` of it; a rate of turning is written as `2 rad/s`
power-has-no-unit = { $text } is { $found }, so this power of it would have no unit
root-of-a-square = a square root needs a unit such as m² or m²/s², so look for a factor that is missing
power-must-be-fixed = write the power as a number, such as 2
parameter-needs-a-unit = { $text } is { $found }, but { $parameter } must be { $wanted } or in another unit of that kind
units-inside-a-function = in { $function }, { $why }
cannot-have-a-unit = { $found } cannot have a unit
what-has-a-unit = a unit follows a number or a vector, as in `5 m`
name-or-unit = { $word } is both a name and a unit, so it is not clear what { $text } means
read-as-a-product = { $word } is both a name and a unit, and { $text } is read as a multiple of the name
write-unit-or-product = for the unit, write { $unit }, and for the name, { $product }
not-a-unit = { $word } is not a unit that Vecbook knows
how-to-convert = `in` is followed by a unit, as in `v in km/h`
on-bearing = on bearing
converted-by-hand = { $factor } is taken to convert a unit by hand, so nothing else in this formula is converted
how-to-have-it-converted = to have the units converted for you, type them after their values, as in `40 cm`

## Why a board cannot be changed

on-the-board-already = { $text } is on the board already
name-is-on-the-board = { $name } is on the board already: remove it first, or choose another name
entry-is-in-use = that cannot be removed, as the rest of the lesson uses it
entries-are-circular = each of these would depend on the other

## Why a function or a rule cannot be read

rule-is-empty = there is nothing here yet
type-the-result = type a formula for the result
rule-too-long = a rule has at most 2,000 characters, which is the limit
no-loops-in-a-rule = a rule cannot have a { $word } loop
use-each-for-a-loop = go through a list with `each`, as in `count(each e in edges(corners) where e.start.y > 0)`
value-is-not-used = nothing uses the value of this line
only-the-last-line-is-the-result = only the last line is the result, so give this one a name, as in `d = …`
line-is-never-reached = this line is never reached
result-comes-last = the result has been given above it, so remove it or move it up
no-result-otherwise = there is no result when this condition is false
add-else-or-a-last-line = add an `else`, or a last line that gives the result
wrong-type-of-result = that gives { $found }, and { $result } is { $wanted }
the-result = the result
name-keeps-its-type = { $name } is { $wanted }, and this is { $found }
give-it-another-name = give this value a name of its own
no-such-method = there is no { $method }
which-methods-there-are = a vector has `.x`, `.y`, `.dot(b)`, `.cross(b)`, `.length()` and `.normalized()`
method-does-not-fit = { $method } cannot be used with these values
do-without = this rule is to be written without { $function }
build-it-yourself = that would do the work for you, so build it from simpler parts
wrong-count-of-arguments = { $function } needs a value for each of its names, and this call has { $count }
in-function = in { $function }, { $problem }
arguments-have-no-names = the values of { $function } are given in order, with no names
too-many-types = { $function } is called with over 16 different sets of types, which is the limit

## What is said of a rule that the reader has written

rule-is-right = Right, in all { $count } cases that were tried.
rule-does-too-much-work = This rule does too much work, so it was stopped. Try a shorter formula, or shorter lists.
right-for-case = Right for { $case }, but not always.
right-but-for-zero = Right, except when { $name } is zero.
right-but-for-equal = Right, except when { $first } and { $second } are equal.
right-when-vertical = Right when { $name } points straight up or down, but not always.
right-when-horizontal = Right when { $name } points straight left or right, but not always.
right-when-zero = Right when { $name } is at the origin, but not always.
right-when-one = Right when { $name } is 1, but not always.
right-when-unit = Right when { $name } has length 1, but not always.
right-when-positive = Right when nothing in { $name } is negative, but not always.
rule-direction-is-right = The direction is always right, but the length is not.
rule-length-is-right = The length is always right, but the direction is not.
rule-is-opposite = The size is always right, but it is the wrong way round.
rule-sign-is-right = The sign is always right, but the size is not.
right-in-some-cases = Right in { $passed } of the { $count } cases that were tried.
rule-is-wrong = Not right yet.
rule-gives-another-value = For { $given }, yours gives { $yours }, and it should be { $expected }.
rule-gives-no-value = For { $given }, yours has no value, because { $why }. It should be { $expected }.
should-be = should be
rule-agrees-here = Yours is right here.
rule-differs-here = Yours is wrong here.
rule-is-not-for-this = The rule is not meant for these values.

## A rule's editor

write-the-rule = Write the rule
rule-signature = { $call } gives { $result }.
rule-signature-without = { $call } gives { $result }. Write it without the built-in { $functions }.
given-unit-vector = a unit vector
given-point = a point
given-polygon = a list of corners
rule-box = Rule { $name }
rule-result = result
rule-so-far = So far:
change-the-rule = Change the formula, and the figure follows as you type.
rule-met-with-help = ✓ With help
rule-earned = ✓ Done before
write-it-yourself = To earn the tick, start again and write it yourself.
numbered-hint = Hint { $part } of { $whole }.
start-rule-again = Start again
restore-rule = Put mine back
show-failure = Show where it fails
back-to-step = ← Back to the step
key-failure = Show where a rule or a loop fails, and go back to the step
working-of-yours = Working of your rule
rule-gives-here = It gives { $yours }.
rule-should-give-here = It gives { $yours }, and should give { $expected }.
uses-your-rule = This figure uses your version of { $rules }.
uses-our-rule-as-unwritten = This figure uses our version of { $rules }, as you have not written yours.
uses-our-rule-as-wrong = This figure uses our version of { $rules }, as yours is not right yet.
uses-start-of-rule = This figure uses the unfinished { $rules }, as you have not written yours.
go-to-rule = Write { $name } →
change-rule = Change { $name } →
rule-is-from-link = This version of { $name } came in a link. Yours is unchanged.
keep-linked-rule = Keep this one
drop-linked-rule = Use mine
link-copied-with-rule = Link copied, with your version of the rule.
confirm-clear-rules = Yes, forget all progress and my code

## The names and the types in a reader's rule.

names-in-this-rule = the names that this rule can use are { $names }
vector-and-number = to make the number a vector, multiply it by one that gives it a direction; or take the vector's `length(…)`, `.x` or `.y`

## Playing a loop

use-arrows = The arrows or WASD steer.
use-space = Space is the fire button.
use-pointer = Move the pointer over the figure.
use-clicks = Click in the figure.
use-escape = Esc or P pauses.
use-touch-controls = Play with the buttons.
use-finger = Drag over the figure.
use-taps = Tap the figure.
no-controls-yet = The loop reads no keys and no pointer yet.
click-to-steer = You are typing. Click the figure to steer again.
replaying-hint = This is a replay. Use a control to take over from here.
paused-in-recording = Paused in the recording. Play replays it from here.
paused-hint = Paused. Space plays on, and J and K go one frame back and forward.
paused-by-touch = Paused. Tap the figure to play on.
new-game = New game
new-run = New run
replay = Replay
previous-frame = Previous frame
next-frame = Next frame
frame-caption = Frame { $frame }
rate-caption = { $rate } a second
replay-caption = replay
catching-up-caption = catching up
steer-left = Left
steer-right = Right
steer-up = Up
steer-down = Down
fire-button = Fire
key-steer = In a game: steer, and fire
key-pause-game = Pause a game, and get the other keys back
key-new-game = Start a paused game or loop afresh
start-game = Start the game
back-to-play = ← Back to your play

## Why a loop cannot be read

loop-too-long = a loop has at most 10,000 characters, which is the limit
loop-has-no-such-word = a loop cannot use { $word } here
use-if-for-while = the loop already runs again in every frame, so use `if`
use-if-to-skip-lines = put the lines that are to be skipped under an `if`
for-has-other-names = a `for` takes one name, or two names for pairs
how-to-write-for = write `for m in marbles:`, or `for a, b in pairs(marbles):`
line-is-not-indented = the line above needs some lines that belong to it
indent-it-further = start those lines with four more spaces
indent-differs = this line does not start in line with the others of its block
line-them-up = indent further only under an `if`, an `else` or a `for`
line-changes-nothing = this line works out a value, and changes nothing
give-it-to-a-name = put a name and `=` in front of it
loop-cannot-change = the loop cannot change { $name }
go-through-a-state = only the items of a state's list can be changed
worked-out-after-the-loop = { $name } is worked out after each frame, so the loop cannot use it
work-it-out-in-the-loop = work the value out in a line of the loop
new-name-is-not-used = { $name } is a new name, which nothing uses
name-is-taken = { $name } already means something else
list-is-in-use = a `for` is still going through { $name }
replace-it-afterwards = remove items one at a time, or replace the list after the `for`
empty-list-has-no-type = this empty list does not say what its items are
start-with-an-item = start the list with an item in it
not-an-item-of-the-list = { $name } is not an item that a `for` has taken from this list
how-to-remove = write `remove m` under `for m in marbles:`
names-in-this-loop = the names that this loop can use are { $names }
how-to-use-random = a loop or a `state` can use `random(low, high)`
in-line-of-loop = with these lines, line { $line } of the loop has an error: { $problem }
line-changes-one-thing = a line can change only one thing
give-each-a-line = give each change a line of its own, and first keep in a new name any old value that you still need
pause-to-see-values = pause the game, and each line shows its numbers
bracket-is-not-closed = this bracket is never closed

## Why a loop stops

loop-stopped-at-line = The loop stopped in frame { $frame }, at line { $line }: { $why }.
loop-stopped = The loop stopped in frame { $frame }: { $why }.
frame-does-too-much = the frame takes more than 5,000,000 operations, which is the limit
list-is-too-long = the list would have more than 1,000 items, which is the limit
loop-is-too-large = the loop and the functions that it calls are too long to be run
loop-cannot-use-a-ball = a loop cannot use a `ball`, whose whole path is solved at once
too-many-frames = a loop runs for at most 1,000,000 frames, which is the limit
time-is-too-far = reaching this time takes more than 2,000,000,000 operations, which is the limit
frame-rate-out-of-range = a loop runs from 1 to 500 frames a second

## A loop's editor

the-loop = The loop
your-lines = Your lines
write-the-lines = Write the lines
write-marked-lines = Write the lines marked >
change-the-loop = Change the loop
show-loop = Show the loop’s lines
hide-loop = Hide the loop’s lines
lines-are-withheld = You write these lines later.
locked-lines = From line { $line }: { $text }
your-earlier-lines = Your own lines, from line { $line }: { $text }
green-lines-are-yours = A green bar marks the lines that you wrote in other steps.
lines-are-from-link = These lines came in a link. Yours are unchanged.
lines-are-right = Right, at 30, 60 and 144 frames a second.
lines-are-wrong = Not right yet. Watch a goal, or go to where it went wrong.
some-goals-are-met = Your lines meet { $part } of the { $whole } goals.
goal-is-met = Goal met
goal-is-not-met = Goal not met
watch-script = Watch
depends-on-rate = The result depends on the frame rate, so it would differ from one computer to another.
compare-rates = Compare the frame rates
at-frame-rate = { $rate } frames a second
script-does-too-much = The loop does too much in each frame to be judged.
find-mistake = Go to where it went wrong
loops-part = Your loop first parts from ours in frame { $frame }.
state-differs = In yours, { $state } is { $yours }. In ours it is { $ours }.
count-differs = In yours, the count of { $state } is { $yours }. In ours it is { $ours }.
item-of-list = item { $number } of { $list }
part-of-record = { $part } of { $record }
line-changed-it-last = Line { $line } changed it last.
no-line-changed-it = No line changed it in this frame.
loops-never-part = Your loop never parts from ours in these { $frame } frames.
loops-agree-so-far = Your loop agrees with ours up to frame { $frame }, which is as far as they could be compared.
ours-stops-too = Ours stops there too.
this-is-the-script = This is the test of goal { $number }, at { $rate } frames a second.
worked-line = Line { $line }: { $text }
turn-shown = turn { $part } of { $whole } is shown
no-turns = no turns
value-before = { $name } before
pick-a-line = Click a line to see its vectors in this frame.
key-pick-line = In a paused frame, draw the vectors of the line before or after
key-indent = Indent
after-frame = After frame { $frame }:
lines-above = { $count } more lines above
lines-below = { $count } more lines below
locked-line-changed-it-last = Line { $line } changed it last. That line is not open, so see what your lines did before it, or failed to do after it.
lines-have-error = These lines have an error
line-has-error = Line { $line } has an error.
fix-line-first = Line { $line } of your loop has an error. Fix it first, so that the game has your lines as they are now.

## Sending a game

link-copied-with-lines = Link copied. It opens the game at its start, with your lines.
link-copied-with-frame = Link copied. It opens paused on this frame.
link-copied-without-frame = Link copied. This play does not fit in a link, so it opens at the start.
shared-game-starts = It opens at the start of the game, with your lines and your values.
shared-frame-opens = It opens paused on this frame.
shared-frame-is-lost = This play does not fit in a link, so it opens at the start.
with-frame-arrows = Draw the arrows of this frame.

## Taking a game home

take-it-home = Take it home…
take-it-home-title = Take this game home
game-file-holds = The file is the whole game, with your own rules and lines, and the handles and sliders as they are now.
game-engine = Made for
how-to-run-pygame = To play it, install pygame with “pip install pygame”, and then run “python { $file }”.
how-to-run-godot = To play it, attach { $file } to a Node2D in Godot, and then run the scene.
game-leaves-out = The game cannot draw or work out all that this figure does. Its comments say what is left out.

## Checking a student's working

slip-sign = Check the signs.
slip-root = A square root has been left out.
slip-square = A number has not been squared.
slip-swapped = The components are swapped.
slip-degrees-for-radians = Degrees have been taken as radians. Is your calculator set to degrees?
slip-radians-for-degrees = Radians have been taken as degrees.
slip-sine-for-cosine = The sine and the cosine are swapped.
slip-upside-down = A fraction is upside down.
slip-decimal-point = The digits are right, but the size is not. Check the decimal point and the units.
slip-one-component = Only one component is wrong.
slip-rounding = The two sides are close, so check the rounding.
slip-vector-for-number = One side is a vector and the other is a number.
working-has-a-wrong-line = A line of your working is wrong, though.
working-one-slip = Your method is right, with one slip.
working-slips = Your method is right, but it has some slips.
working-wrong-method = Your arithmetic is right, but your method is not.
working-unfinished = Your working has not reached an answer yet.
slip-miscopied = A number has been copied wrongly from the question.
line-holds = This line is right.
line-repeats = This only repeats the question.
line-sets-up = The later lines are checked against this equation.
line-follows = This follows from the slip in line { $line }.
line-follows-a-zero = That slip gave a zero, which leaves too little of the method to mark.
line-is-not-equal = { $left } is not equal to { $right }.
line-is-false = { $text } is not true.
line-breaks-an-equation = This does not follow from your earlier equation.
line-has-no-maths = This line has no maths to check.
line-has-an-unknown = { $name } has no value yet, so this line cannot be checked. Give it one on a line of its own.
line-has-an-empty-side = One side of an equals sign is empty.
line-is-no-amount = Only numbers, angles and vectors can be checked.
line-has-no-value = { $text } has no value: { $why }.
line-is-unreadable = This line cannot be read: { $why }.
too-many-working-lines = A working has at most { $limit } lines.
working-line-too-long = A line has at most { $limit } characters. Go on in a new line that starts with an equals sign.
slip-conversion = Check how the units are converted.
slip-wrong-unit = The two sides have units of different kinds.
line-is-general = Some of these letters have no value, so this is taken as a general formula. Only the lines that put numbers into it are checked.

## Showing a working

show-my-working = Show my working
show-my-lines = Show my working ({ $count })
hide-my-working = Hide my working
your-working = Your working
next-line = Give me a line
no-next-line = There is no line to add.
working-help = Type one step on each line, with a.b for a · b and sqrt for √. Enter checks the line.
working-help-before-a-try = Type one step on each line, with a.b for a · b and sqrt for √. Enter checks the line. Asking for a line uses up your first try.
working-is-checked-later = Type a.b for a · b and sqrt for √. Your lines are checked and handed in when you press Check.
fill-the-gaps = Fill each gap. Enter checks the line and goes on.
fill-every-gap = Fill every gap first.
gap-of-line = Line { $line }, gap { $gap }
line-of-working = Line { $line }: { $text }
line-in-figure = line { $line }
line-is-right = Right.
line-is-wrong = Wrong.
line-follows-on = Follows.
line-is-not-checked = Not checked.
answer-from-working = The result of your working
working-is-right-too = Your working is right too.
working-has-the-answer = Your working reaches the right answer, but the box has another.
lose-the-working = Lose your working?
half-worked-example = Finish this example
example-is-not-scored = An example is not scored.
go-on = Go on

## The board's formula box and size boxes

size-takes-a-unit = A length can have a unit, such as 4 m/s.
complete-with = Complete with { $text }
tab-completes = Tab completes with { $text }: { $help }
completion-keys = Tab completes, and ↑ ↓ choose.
function-on-the-board = a function on this board
direction-help = gives the size a direction
function-help = { $function ->
   *[other] { $help }
}
make-sum-with = Sum with { $name }

## Earlier stages and fewer readouts

back-to-stage = Back to stage { $stage }
you-were-asked = You were asked:
with-opening-numbers = With the numbers that this step opened on:
past-answer = The answer was { $answer }.
more-numbers = More numbers
fewer-numbers = Fewer numbers

## Building a figure up, and asking about it

appears = Appears
at-the-start = At the start
appears-on-click = Appears after this many clicks: { $click }
one-by-one = One by one
step-through = Preview
show-after-click = Show the figure after this many clicks: { $click }
build-up = Build up
number-marks = Click marks in order…
number-marks-help = Click the marks in the order in which they should appear. Shift-click a mark to show it with the one before. The others are there from the start.
stop-numbering = Finish
all-at-once = All at once
too-many-clicks = A figure can be built up over at most 20 clicks. Put some marks on the same click.
ask-the-class = Ask the class…
ask-as-homework = Ask as homework…
change-question = Change the question…
change-homework = Change the homework question…
select-the-answer = Select the mark that is the answer.
ask-for = Ask for
asked-arrow = The arrow
asked-arrows = The arrows
asked-point = The point
wording = Wording
wording-help = A name between backticks is shown as its symbol, and a formula between double braces as its value.
ask-the-class-help = The class gets lettered choices. The answer, and whatever would give it away, appears on the next click.
numbers-that-vary = Numbers that differ from student to student
nothing-varies = Every student gets the same numbers.
range-from = from
range-to = to
range-step = step
add-question = Ask it
on-to-homework = Set the homework…
remove-question = Remove the question
answer-is-an-input = This is one of the things that you chose, by dragging or typing, so nothing in the figure leads to it. Select something that is worked out from others, such as a sum, a component or a force.
answer-has-no-value = This has no value for the figure's present numbers. Change them, and try again.
answer-is-in-sight = The class would see the answer while it is asked: in the wording, or in an earlier part of the lesson. Take it out of the wording, or send the figure to the board and ask there.
cannot-be-an-answer = This mark cannot be an answer. Select one arrow, point, segment or angle, or several arrows.
only-arrows-together = Only flat arrows can be asked for together, and at most eight. Select fewer marks.
cannot-ask-of-a-loop = A figure that runs a loop cannot be turned into a question.
question-needs-words = Type the question's wording.
no-wrong-choices = No wrong choice differs from the answer for these numbers. Change them, and try again.
no-fair-numbers = These ranges give no fair question: the answer has no value, or is too small or too large to draw. Try narrower ranges, or let fewer numbers vary.
no-fair-question = These numbers give no fair question: the answer is zero, or is too small or too large to draw. Change them, and try again.
ask-find = Find { $what }.
ask-which-arrow = Which arrow is { $what }?
ask-draw = Draw { $what }.
ask-how-many = How many arrows are missing? Sketch them.
ask-draw-all = Draw all the arrows that are missing.
ask-where = Where is { $what }?
ask-magnitude = What is the magnitude of { $what }?
ask-length = How long is { $what }?
ask-bearing = What is the bearing of { $what }?
ask-angle = What is the angle between { $what } and the positive x axis?
ask-marked-angle = How large is the angle that has a question mark?
the-projection = the projection of { $first } on { $second }
the-midpoint = the midpoint of { $first } and { $second }
the-reflection = the reflection of { $first } in a wall whose normal is { $second }
givens = Here { $givens }.
given-on-bearing = { $name } is { $size } on a bearing of { $angle }
given-at-angle = { $name } is { $size } at { $angle } to the x axis
explain-the-answer = This is the answer.
wrong-reversed = That points the opposite way.
wrong-turned = That is at right angles to the answer.
wrong-size = That is out by a factor of 2.
wrong-swapped = That swaps the two coordinates.
wrong-coordinate-sign = That has a wrong sign.
wrong-added = That adds the two.
wrong-subtracted = That subtracts one from the other.
wrong-order = That takes the two in the other order.
wrong-unscaled = That has not been scaled.
wrong-other-part = That is the part at right angles.
wrong-added-lengths = That adds the two lengths, and leaves out the directions.
wrong-subtracted-lengths = That subtracts the two lengths, and leaves out the directions.
wrong-added-components = That adds the components. Use Pythagoras.
wrong-one-component = That is only one component.
wrong-supplement = That is measured from the opposite direction.
wrong-complement = That is measured from a line at right angles.
wrong-way-round = That goes the other way round.
wrong-from-east = That is measured anticlockwise from east.
wrong-left-out = That leaves an arrow out.
wrong-extra = That has an arrow too many.
first-click = Click 1
the-answer-is = Answer
the-missing-arrow = the missing arrow
the-missing-point = the missing point
the-mark-in-question = the mark that has a question mark
answer-mixes-kinds = This mark joins a place to the tip of an arrow of another kind, such as a force, so it has no value of its own. Select the arrow instead.

## Slides

add-to-slides = Add to my slides
slides = Slides
my-slides = My slides
slide-strip = The deck's slides
slide-added = Added as slide { $number } of “{ $deck }”.
open-slides = Open my slides
changing-a-slide = This figure is now your slide { $number }. The lesson stays as it was.
slide-removed = The slide has been removed.
put-slide-back = Put it back
no-slides-yet = No slides yet
how-to-add-slides = Go to a lesson, a question or the board, and choose “Add to my slides”.
slide-name = Slide { $number }: { $title }
slide-title = Slide title
slide-line = Add a line of text
move-slide-earlier = Move the slide earlier
move-slide-later = Move the slide later
duplicate = Duplicate
duplicate-slide = Duplicate the slide
remove-slide = Remove the slide
export-slides = Export all…
present-slides = Present all
deck-menu = Deck…
deck-name = Name of the deck
new-deck = New deck of slides
back-to-slides = Back to the slide
slide-follows-board = Slide { $number } follows this board until you leave it or clear it.
slide-cannot-follow-board = This board is only a copy. The slide has stages or goals that the board has not, so the slide stays as it is.
title-of-vector = The vector { $names }
title-of-vectors = The vectors { $names }
title-of-marks = A figure with { $names }
key-slides = Move or remove the slide whose thumbnail has been clicked
slide-position = { $lesson } · slide { $step } of { $steps }
is-a-slide-already = This figure is slide { $number } already, and your changes are kept.
slide-help = Drag the figure, or click a mark to restyle it. To add or remove marks, send it to the board.

## Fitting and framing a figure

fit = Fit
fit-figure = Fit the figure
key-fit = Fit the view to all the marks
move-frame = Move the frame
frame-left = Left edge of the frame
frame-top = Top edge of the frame
frame-right = Right edge of the frame
frame-bottom = Bottom edge of the frame

## Export settings and custom colours

previous-page = Previous page
following-page = Next page
this-slide = This slide
all-slides = All slides
for-dark-slides = For dark slides
lettered-choices = Lettered choices
width-in-pixels = Width in pixels
height-in-pixels = Height in pixels
pixels = pixels
pixel-range = is a whole number from 16 to 8192
other-colour = Another colour
colour-code = Colour code
colour-code-help = Six digits, as in #c04080

## A program that cannot save a web page

no-web-program = this build lacks the web program: install binaryen, and in Vecbook's source folder run `rustup target add wasm32-unknown-unknown` and then `web/build`
no-live-page-yet = A live page cannot be saved yet, as { $cause }.
no-homework-file-yet = A homework file cannot be saved yet, as { $cause }.
still-page-help = Or save a still page now. It has the words, the working and the figures, but nothing can be dragged.
worksheet-instead = Print a worksheet instead…

## The presenter's heading

presented-question = question { $number }

## Why something has no value

not-drawn-because = Not drawn: { $why }.
there-is-no = There is no { $names }: { $why }.
has-no-answer = has no answer: { $why }
no-direction = the zero vector has no direction
zero-vector = `{ $name }` is zero, and the zero vector has no direction
ball-inside-wall = the ball starts inside a wall
ball-fits-at = the ball starts inside a wall; it would fit at { $place }, or here with a radius of 0
balls-overlap = balls { $first } and { $second } overlap at the start
mass-count = there must be one mass for each ball
not-in-one-plane = the corners are not in one plane
skew-lines = the lines are skew: they pass each other without meeting
plane-without-normal = a plane’s normal cannot be the zero vector
ball-not-launched = the ball has not been launched by then
parallel-basis = the two vectors are along one line, so no one sum of them gives it
wall-of-no-length = a wall of no length has no direction
line-of-no-length = a line of no length has no direction
negative-circle = a circle's radius cannot be negative
flat-grid = two vectors along one line make no grid
picture-size = a picture's size must be above 0
text-size-not-positive = a text's size must be above 0
negative-arc = an arc's radius cannot be negative
zero-makes-no-angle = the zero vector makes no angle
strobe-too-fast = a strobe's flashes must be at least 0.001 seconds apart
too-many-turns = an arc goes round at most 4 times, which is the limit
ball-has-no-text = a ball cannot be written out
not-a-colour = that word is not a colour
no-value = it has no value
result-too-large = the result is too large to hold
division-by-zero = nothing can be divided by zero
negative-power-of-zero = a negative power of zero divides by zero
fractional-power = a negative number has no fractional power
no-such-item = the list has no item with that number
no-such-letter = only 1, 2, 3 and so on have letters
negative-root = a negative number has no square root
no-logarithm = only a positive number has a logarithm
empty-range = the low end of the range is above the high end
no-tangent = a right angle has no tangent
cosine-too-large = a cosine is never above 1 or below −1
sine-too-large = a sine is never above 1 or below −1
points-make-no-line = two points in the same place make no line
parallel-lines = parallel lines do not meet at one point
edges-cross = the polygon's edges cross, so list its corners in order round it
no-centroid = a polygon with no area has no centroid
no-winding-number = a point on the boundary has no winding number
points-too-far = the points are too far away to hold
missing-argument = an argument is missing
frame-rate = a frame rate must be from 1 to 1,000

## Formulas as a screen reader says them

say-plus = plus
say-minus = minus
say-times = times
say-dot = dot
say-cross = cross
say-over = over
say-equals = equals
say-about = is about
say-unequal = does not equal
say-less = is less than
say-greater = is greater than
say-at-most = is at most
say-at-least = is at least
say-root = the square root of
say-squared = squared
say-power = to the power
say-sub = sub
say-hat = hat
say-perp = perp
say-perpendicular-to = is perpendicular to
say-parallel = parallel
say-parallel-to = is parallel to
say-prime = prime
say-plus-or-minus = plus or minus
say-to = to
say-cubed = cubed
say-inverse = inverse
say-roughly = about
say-angle = angle
say-magnitude = the magnitude of
say-open-bracket = open bracket
say-close-bracket = close bracket
say-gap = gap

## Web pages and sharing

lesson-list = List of lessons
loading = Loading the figures that you can drag…
needs-script = With JavaScript turned on, these figures can be dragged.
file-needs-script = To drag these figures, open this file in a web browser on a computer, with JavaScript turned on. An iPhone or an iPad can only show it: there, ask the sender for a link.
show-the-answer = Make your prediction, and then show the answer
share-button = Embed, or save as a web page…
web-page-button = Web page…
share-title = Share with students
share-portion = Show
figure-alone = The figure alone
embed-help = Paste the code into a course page. It loads from your Vecbook site.
copy-embed-code = Copy embed code
embed-code-copied = The embed code is copied.
web-page-help = Or save one file to send. It opens by a double click, and needs no site and no network. An iPhone or an iPad needs a link instead.
menu-bar = Commands
lesson-text = Lesson
figure-panel = Figure and its values

## The row of keys on the screen

formula-keys = Keys for formulas
key-open-bracket = Open bracket
key-close-bracket = Close bracket
key-plus = Plus
key-minus = Minus
key-dot = Times, or dot product
key-cross = Cross product
key-divide = Divided by
key-power = To the power of
key-bar = Bar, for a length
key-root = Square root
key-degrees = Degree sign
key-pi = Pi
key-comma = Comma
key-semicolon = Semicolon
key-point = Decimal point
key-less = Less than
key-greater = Greater than
key-equals = Equals
key-show-words = Show functions and words
key-show-signs = Show signs and digits
key-show-system-keyboard = Use this device's keyboard
key-hide-system-keyboard = Use digit keys in place of this device's keyboard
key-cursor-left = Move the cursor left
key-cursor-right = Move the cursor right
key-backspace = Backspace
key-backspace-label = Del
key-enter = Enter

## A rule in a homework

write-rule-kind = write the rule “{ $name }”
rules-come-last = Each rule is asked once, as one of the last of these.
only-rules-are-set = Only rules are ticked, so there is one question for each.
rule-not-checked = Not checked, and no try is spent
fix-the-rule-first = The rule cannot be read yet. Fix it, and check again.
rule-too-long-to-hand-in = This is too long to hand in. Take out comments or spaces, to make it up to { $count } characters shorter.
saw-hint-first = ✗ You asked for a hint first
rule-results-heading = Question { $number }: the rule “{ $name }”
rule-was-right-for = Right at the first try: { $part } of { $whole }.
not-a-known-mistake = This is not one of the known mistakes.
present-wrong-rule = Present wrong version { $number } of { $name }
rarer-wrong-rules = Rarer wrong rules that are not listed: { $count }.
open-lesson-for-rule = This rule is not marked. Open your lesson “{ $lesson }” to mark it.
show-students-rules = Show each student's rules
results-key-with-rules = ✓ right, ✗ wrong, S looked at the solution, H asked for a hint, ? not marked, – not tried
rule-text-column = Rule written for question { $number }

## Working in a homework

was-one-slip = ✗ Your first try had the right method, with one slip
course-has-no-room = Your course has no room for your working in these questions: { $numbers }. Your answers and your score are not affected.
result-has-the-working = To let your teacher read that working, send them your result from the last page.
result-has-no-room = Your result has no room for your working in these questions: { $numbers }. Your answers and your score are not affected.
checking-working = Checking the working. Still to check: { $count }.
one-slip-summary = Wrong answers with the right method and one slip: { $part } of { $whole }.
present-commonest-line = Present the commonest wrong line
commonest-wrong-lines = The lines on which most students went wrong
present-wrong-line = Present wrong line { $number }
workings-were-left-out = Workings that were left out for lack of room: { $count }. Their marks still count. If they came from a course, ask those students for the result on their last page.
working-was-left-out = The working was left out for lack of room.
open-lesson-for-working = Some working is marked as the students' own copies marked it. To check it here, open the lesson “{ $lesson }” as it was when you set the homework.
results-key-for-working = ≈ means right method, one slip. A shaded mark has working: click it, or the name, to read the lines.
right-mark = Right
right-despite-a-line-mark = Right answer, with a wrong line
one-slip-mark = Right method, one slip
several-slips-mark = Right method, several slips
wrong-method-mark = Right arithmetic, wrong method
wrong-mark = Wrong
saw-solution-mark = Looked at the solution
student-answered = The answer given was { $answer }.
one-slip-questions-column = Questions with one slip
working-column = Working for question { $number }
went-wrong-on-this-line = { $count ->
    [one] 1 student went wrong here:
    *[other] { $count } students went wrong here:
    }
correct-the-line = Correct it

## Homework

save-csv = Save as CSV…
count-as-miss = Count as a miss?
present-mistake = Present mistake { $number }
csv-help = The table is for a spreadsheet, and Vecbook can read it again. Excel needs semicolons where the decimal mark is a comma.
csv-separator = Separator
comma-separator = Comma
semicolon-separator = Semicolon
homework-link-copied = The link to the homework is copied.
leave-homework = Leave the homework
set-homework = Set homework…
homework-title = Set homework
homework-name = Title
homework-on = Homework: { $lesson }
homework-help = Choose the lessons, and then tick the kinds of question. Each student gets their own numbers, in your notation. The same choices make the same homework, so change the title for new numbers.
kinds-left-out = There are more kinds than questions, so only { $count } kinds will be asked.
send-as = Send as
as-link = A link
as-web-page = One file
as-scorm = SCORM zip
as-link-help = The link opens on your Vecbook site. Students hand in a short result, which you paste into Class results.
as-web-page-help = The file needs no site and no network, but an iPhone or an iPad needs a link instead. Students hand in a short result, which you paste into Class results.
as-scorm-help = Upload the zip to Moodle or Canvas as a SCORM 1.2 activity. It reports the score and each answer there.
try-homework = Try it as a student
earlier-homeworks = Earlier homeworks…
can-be-forged = A result is the student's own report, and can be forged. Use it to teach, and not to examine.
homework-needs-browser = If the questions do not appear, save this file on a computer and open it in a web browser. An iPhone or an iPad cannot run it: there, ask your teacher for a link to the homework.
homework-rules = { $count ->
    [one] There is 1 question.
    *[other] There are { $count } questions.
    } Only your first try at each one counts, and looking at the solution first counts as a miss.
can-stop = You can stop at any time. To go on, open this again on the same device and type the same name.
cannot-stop = This browser cannot keep your answers, so finish and hand in before you close it.
your-name = Your first and last name
start-homework = Start
question-of = Question { $number } of { $count }
only-first-try = Only your first try counts.
was-right = ✓ Your first try was right
was-wrong = ✗ Your first try was wrong
saw-solution-first = ✗ You looked at the solution first
you-answered = You answered { $answer }.
first-try-is-counted = That has been counted. Trying again is only for practice.
hand-in = Hand in
your-score = { $name }, you got { $right } of { $count } right at the first try.
not-tried-yet = These questions have not been tried yet:
hand-in-help = Copy your result, or save it as a file, and send it to your teacher. Nothing is sent by itself.
course-has-result = Your score has been delivered to your course. You can close this page.
result-as-well = If your teacher asks for your result, copy it or save it as a file.
course-lacks-result = Your course has not received your latest answers.
kept-for-course = They are kept in this browser, and are sent when you open this homework from your course again. You can also try now, or send the result below to your teacher.
not-kept-for-course = This browser cannot keep them. Before you close this page, try again, or send the result below to your teacher.
send-to-course = Try to send them again
copy-result = Copy my result
save-result = Save as a file
result-copied = Your result is copied. Paste it into a message to your teacher.
not-you = I am not { $name }
class-results-button = Class results…
class-results = Class results
results-help = Paste your students' results here, or choose files that hold them, such as saved mail or a saved class. Each result is kept with its homework, on this device.
paste-here = Paste results
pasted-text = Pasted text
choose-files = Choose files…
save-class = Save class…
save-class-help = The file holds every homework and every result. Open it to add them on any device.
class-not-kept = The latest changes cannot be stored here, and will be lost when Vecbook closes. Use Save class to keep them.
hide-student-names = Hide names
show-student-names = Show names
student-names-are-hidden = The table is hidden, as the class may see this screen.
homeworks = Homeworks
send-again = Send again…
delete-homework = Delete homework
confirm-delete-homework = { $count ->
    [0] Delete it?
    [one] Delete it and its result?
    *[other] Delete it and its { $count } results?
    }
no-results-yet = No results have been added yet.
delete-result = Delete
delete-result-of = Delete the result of { $name }
confirm-delete-result = Delete it?
confirm-delete-result-of = Yes, delete the result of { $name }
several-results = { $count } results have this name
several-results-help = Results under one name count as one student. Their first tries differ, so someone started again on another device, or two students share the name.
student-count = { $count ->
    [one] 1 student
    *[other] { $count } students
    }
results-key = ✓ right, ✗ wrong, S looked at the solution, – not tried
commonest-mistakes = The commonest mistakes
no-known-mistakes = Nobody made one of the known mistakes.
open-lesson-for-mistake = Open the lesson “{ $lesson }” to see this mistake.
not-counted = Not counted
dismiss-refusals = Dismiss these
unlisted-refusals = Not listed here: { $count }.
class-is-full = The class is full, so some were left out: { $count }. The limits are 20,000 results and 500 homeworks. Save the class, delete old homeworks, and add these again.
line-of = { $source }, line { $line }
holds-no-result = there is no result in it. A result starts with vecbook-result and ends with /end.
too-much-text = it is over 16 MiB, which is the limit.
too-many-results = it holds over 20,000 results, which is the limit, so none of them was read.
damaged-result = this result is cut off or damaged. Ask for all of it again.
newer-result = this result is from a newer Vecbook. Update this one to read it.
damaged-class = this saved class is cut off or damaged.
newer-class = this class was saved by a newer Vecbook. Update this one to read it.
right-column = Right
tried-column = Tried
note-column = Note
result-column = Result
wrong-answers-column = Wrong answers
