### Every word that a student meets round a lesson, in Spanish.
### A language model wrote it, and no native speaker has checked it.

## Going through a lesson

back = ← Atrás
next = Siguiente →
reveal = Mostrar →
skip-prediction = Saltar →
step-position = { $lesson } · paso { $step } de { $steps }
stage-position = parte { $stage } de { $stages }
part-of-whole = { $part } de { $whole }
step-with-title = Paso { $step }: { $title }
working = Cálculo
code = Código
show-code = Ver este paso como código
copy = Copiar
copied = ✓ Copiado
copy-refused = El navegador no lo permite
try-it = Inténtalo
goal-met = ✓ Eso es
goal-met-with-help = ✓ Esa es una forma. Reinicia e inténtalo tú
goal-earned = ✓ Hecho. ¿Hay otra forma?
hint = Pista
show-me = Enséñamelo
type-it = Escríbelo
image = Imagen

## The top bar and the contents

contents = Índice
file = Archivo
edit = Editar
board = Pizarra
view = Ver
undo = Deshacer
redo = Rehacer
reset-step = Reiniciar
copy-link = Copiar enlace
copy-figure = Copiar figura
export = Exportar…
present = Presentar
new-lesson = Nueva lección
new-board = Nueva pizarra
open = Abrir…
save-lesson = Guardar la lección
save-lesson-as = Guardar la lección como…
close-lesson = Cerrar la lección
copy-link-to-step = Copiar el enlace a este paso
site-for-links = Sitio para los enlaces…
close = Cerrar
your-own = Tus lecciones
score = { $goals } retos logrados, { $questions } tipos de pregunta acertados
search = Buscar
search-hint = Busca en títulos, texto y fórmulas
nothing-found = Ningún paso tiene todas esas palabras. Prueba con menos, o con otras más cortas.
link-copied = Enlace copiado. Abre este paso con estos valores.
figure-copied = Copiada, { $size }. Pégala en tu diapositiva.
progress-cleared = Se ha borrado el progreso.

## The first screen and routes

first-screen = Pantalla inicial
headline = Aprende vectores moviendo cosas
tagline = Arrastra las flechas y luego escribe tú las reglas.
game-caption = Puedes crear un juego como este
back-to-lesson = Seguir →
open-board = Abrir la pizarra
all-lessons = Lecciones
teach-a-class = Dar una clase
teach-about = Presenta una lección, dibuja en la pizarra, manda deberes y exporta figuras.
chosen-lesson = Lección: { $lesson }…
teach-present = Presentar la lección
teach-present-about = Ocupa toda la pantalla, funciona con un mando y puede ocultar las respuestas.
teach-board = Dibujar en la pizarra
teach-board-about = Dibuja flechas o escribe fórmulas y obtén un diagrama limpio en segundos.
teach-homework = Mandar deberes
teach-homework-about = Cada estudiante recibe números distintos y las respuestas se corrigen solas.
teach-export = Exportar figuras y diapositivas
teach-export-about = Guarda una imagen, un PDF, diapositivas de PowerPoint o una página web.
teach-write = Escribir una lección o un itinerario
teach-write-about = Escribe tus propios pasos o elige los que necesita tu clase.
minutes = { $minutes } min
hours = { $hours } h
hours-and-minutes = { $hours } h { $minutes } min
about-time = aprox. { $time }
time-left = quedan { $time }
optional-title = { $title } (opcional)
skip-optional = Este paso es opcional. Saltarlo →
practice-of = Práctica: { $lesson }
start-route = Empezar este itinerario
go-on-with-route = Seguir con este itinerario
leave-this-route = Dejar este itinerario
back-to-route = ← Volver a «{ $route }»
leave-route = Dejar el itinerario
finish-route = Terminar →
route-finished = ✓ Terminado
you-have-finished = Has terminado «{ $route }»
tasks-of-route = Has hecho { $part } de sus { $whole } tareas sin ayuda. ¿Y ahora?
tasks-left = Volver a por las demás tareas
tasks-left-about = Abre el primer paso en el que queda algo por hacer.
review-next = Ponte a prueba
review-next-about = El repaso hace preguntas de las lecciones que has empezado.
choose-a-lesson = Elegir una lección
choose-a-lesson-about = Las lecciones completas tienen más de lo que toma un itinerario.
leave-shared-route-about = Vuelve a la página en la que empezaste.
stay-here = Quedarme aquí
start-a-route = Empieza un itinerario y Siguiente lo recorrerá:

## Settings

tools = Útiles
learn-only = Aprender
teach-and-export = Enseñar y exportar
theme = Tema
light = Claro
dark = Oscuro
print = Impresión
text-size = Texto
snap-to = Ajuste
grid = Cuadrícula
length-and-angle = Módulo y 5°
off = No
motion = Animación
full = Completa
reduced = Reducida
notation = Notación…
notation-title = Notación
lesson-states-notation = Esta lección fija parte de su notación, así que esas filas no se pueden cambiar aquí.
homework-states-notation = Tu docente ha elegido la notación que aparece en gris.
vectors = Vectores
mixed-form = Fila o columna
column-form = Columna
names = Nombres
arrow-form = Flecha
bold-form = Negrita
underlined-form = Subrayado
decimal-mark = Decimales
directions = Dirección
as-angles = Ángulos
as-bearings = Rumbos
angles = Ángulos
degrees = Grados
radians = Radianes
answers = Resultados
exact-and-decimal = Exactos y decimales
decimal-only = Solo decimales
round-to = Redondeo
decimal-places = Decimales
significant-figures = Cifras significativas
digits = Cifras
keys = Teclas…
keys-title = Teclas
clear-progress = Borrar el progreso
confirm-clear-progress = Sí, borrar todo el progreso

## The list of keys

key-next = Parte o paso siguiente, y anterior
key-contents = Índice y búsqueda
key-tab = Ir al siguiente tirador, campo o botón
key-arrows = Mover el tirador
key-shift = Mantener para mover sin ajuste
key-play = Reproducir o pausar
key-impact = Choque, o fotograma de un bucle, anterior y siguiente
key-fire = Lanzar una bola
key-undo = Deshacer, rehacer
key-reset = Reiniciar el paso
key-restore = Restaurar la vista tras moverla o ampliarla
key-zoom = Texto más grande o más pequeño
key-export = Copiar la figura, exportar
key-link = Copiar un enlace
key-board = Ir a la pizarra, y volver
key-edit = Editar la lección
key-open = Abrir, guardar
key-present = Presentar, dejar de presentar
key-presenter-text = Al presentar: texto, ocultar respuestas, pantalla negra
key-presenter-pen = Al presentar: lápiz, borrar, resaltar
key-list = Esta lista
pointer-help = Arrastra el fondo para mover la vista, pellizca o desplaza para ampliarla y arrastra una etiqueta para fijarla.

## Presenting

text = Texto
hide-answers = Ocultar
highlight = Resaltar
pen = Lápiz
erase = Borrar
reset = Reiniciar
find = Buscar
leave = Salir
key-of-tool = Tecla: { $key }
hidden-answer = Una respuesta oculta
choose-from = Elige entre: { $choices }.

## The board

make-weight = Peso
make-normal-force = Fuerza normal
make-friction = Rozamiento
tool-segment = Segmento
tool-note = Nota
draw-vector = Arrastra del origen de la flecha a su punta. Puede empezar en un punto o en una punta.
draw-point = Haz clic donde va el punto.
draw-line = Arrastra de un punto al otro.
draw-polygon = Haz clic en cada vértice, y otra vez en el primero.
draw-note = Haz clic donde va la nota.
draw-frame = Arrastra un marco alrededor de lo que quieras exportar.
start-from = Plantillas
figure-that-was-left = La figura anterior
example-slope = Plano inclinado
example-pulley = Polea
example-bearings = Rumbos
example-parallelogram = Paralelogramo de fuerzas
example-proof = Demostración
make = Crear
make-sum = Suma
make-difference = Diferencia
make-components = Descomposición
make-projection = Proyección
make-reflection = Reflexión
make-normal = Flecha normal
make-parallel = Flecha paralela
make-midpoint = Punto medio
make-crossing = Corte
make-angle = Marca de ángulo
make-sliding-point = Punto deslizante
make-block = Bloque
make-wall = Pared
make-ball = Bola
make-vector = Flecha entre ellos
make-segment = Segmento entre ellos
make-polygon = Polígono con ellos
make-letters = Letras
make-picture = Dibujo…
with = Con
with-help = Elige aquí otra marca, o haz clic en ella con Mayús, para crear algo con las dos.
tool-vector = Vector
tool-point = Punto
tool-line = Recta
tool-polygon = Polígono
clear-the-board = Vaciar la pizarra
clear-the-board-help = Lo quita todo. Deshacer lo recupera
formula = Fórmula
formula-hint = Escribe a + 2b
empty-board = Dibuja con las herramientas que hay sobre la figura, o escribe allí una fórmula, como a + 2b o reflect(v, n). Haz clic en una marca para etiquetarla o para crear algo con ella.
remove-entry = Quitar { $name }
remove-entry-help = Quitarlo, junto con lo que depende de él
select-entry = Elegir { $name }

## Blocks and projectiles on the board

example-projectile = Un proyectil
make-projectile = Proyectil
body-mass = Masa
body-slope = Pendiente
body-friction = Roce μ
body-gravity = Gravedad
body-speed = Rapidez { $name }
body-angle = Ángulo
body-height = Altura
body-moment = Instante { $name }
add-to-body = Añadir
add-all-forces = Todas las fuerzas
add-pull = Una fuerza aplicada
add-moment = Un instante
add-top = La cima
add-landing = La llegada al suelo
add-gravity = Gravedad
block-rests = El bloque de { $mass } está en reposo: { $reason }.
block-slides = El bloque de { $mass } desliza: { $reason } y { $acceleration }.
block-is-free = Nada aprieta el bloque de { $mass } contra la superficie: { $reason } y { $acceleration }.
top-of-the-flight = cima
projectile-lands = Tiempo de vuelo = { $time }, alcance = { $range }, altura máxima = { $height }
block-at-rest = en reposo

## The figure and its readouts

mark-through = { $mark } que pasa por { $first } y { $second }
mark-with-radius = { $mark } en { $first } con radio { $second }
mark-with-corners = { $mark } con vértices { $first }
mark-between-directions = { $mark } en { $first } desde la dirección { $second } hasta { $third }
mark-at = { $mark } en { $first }
mark-from-to = { $mark } de { $first } a { $second }
figure = Figura
empty-figure = Una figura.
figure-with = Una figura con { $parts }.
chart-of = gráfica de { $title }
shape = { $shape ->
    [arrow] flecha
    [point] punto
    [wall] pared
    [line] línea
    [circle] circunferencia
    [ball] bola
    [polygon] polígono
    [path] trayectoria
    [region] región
    [angle] ángulo
    [arc] arco
    [brace] llave
    [grid] cuadrícula girada
    [text] texto
    [boat] barco
    [bullet] bala
    [car] coche
    [cart] carro
    [guard] vigilante
    [paddle] pala
    [plane] avión
    [rocket] cohete
    [ship] nave
    [turret] torreta
    [anchor] ancla
    [chest] cofre
    [crate] caja
    [cup] vaso
    [enemy] enemigo
    [flag] bandera
    [head] cabeza
    [person] persona
    [pointer] puntero
    [sheep] oveja
    [sun] sol
    [target] diana
    [tree] árbol
   *[other] { $shape }
}
handle = Tirador { $name }
restore-view = Restaurar vista
own-viewpoint = 3D
top-view = Planta
front-view = Alzado
side-view = Perfil
height-handle = Altura de { $name }
needs = Se basa en: { $lessons }
type-a-vector = Un vector, como (2; 3; 6)
type-a-flat-vector = Un vector, como (3; 4)
undefined = no definido
yes = sí
no = no
length = módulo
angle = ángulo
bearing = rumbo
no-angle = ninguno
too-large = demasiado grande
slider = deslizador
fire = Lanzar
clear = Vaciar
ball-count = { $count ->
    [one] 1 bola
   *[other] { $count } bolas
}
add-corner = Añadir vértice
remove-corner = Quitar vértice
play = Reproducir
pause = Pausar
restart = Repetir
previous-impact = Choque anterior
next-impact = Choque siguiente
time = Tiempo
time-slider = Deslizador del tiempo
speed = Velocidad
slow-motion = Cámara lenta
time-axis = tiempo (s)
in-degrees-axis = (grados)
in-radians-axis = (radianes)
arriving = antes
impact = Un choque. La componente paralela a la pared se conserva, y la que va hacia ella se invierte.
landing = Un aterrizaje. La bola no rebota, así que el cálculo toma e igual a 0.
collision = Cada bola recibe el mismo impulso, J, a lo largo de la línea de sus centros.
double-collision = Siguen más choques en el mismo instante, de dos en dos.
double-impact = Un choque. La bola toca una segunda pared en el mismo instante.
coordinates-in = Sus coordenadas están en { $unit }.
length-stands-for = Una longitud de 1 representa { $amount }.

## A ball that bounces by a rule

type-function = el nombre de una función
impact-by-rule = Un choque. La regla da esta velocidad, y la bola sale con ella.
impact-into-wall = Un choque. La regla da una velocidad que apunta hacia la pared, así que la bola la atraviesa.
landing-by-rule = Un aterrizaje. Esta velocidad no basta para separar la bola de la pared, así que solo se conserva su componente paralela a la pared.
ball-rule-has-no-value = La bola se ha detenido porque «{ $rule }» no tiene valor en este choque: { $why }.
ball-rule-too-fast = La bola se ha detenido porque «{ $rule }» ha llevado su rapidez a más de mil millones.
ball-rule-too-much-work = La bola se ha detenido porque «{ $rule }» ha llegado al límite de operaciones.
ball-in-bounce-rule = una regla de rebote no puede usar una bola

## Rules in other lessons and on the board

no-such-function-or-rule = no existe esa función; están todas en la referencia y en la ayuda del editor. Para usar una regla de otra lección tuya, copia su bloque en esta
rule-too-long-to-copy = esta versión de la regla es demasiado larga para copiarla como una sola fórmula

## The words of formulas

function = { $name ->
    [min] mín
    [max] máx
    [clamp] acotar
    [sign] signo
    [round] redondeo
    [degrees] grados
    [radians] radianes
    [signed_angle] ángulo orientado
    [bearing] rumbo
    [rotate] giro
    [distance] distancia
    [midpoint] punto medio
    [lerp] interpolación
    [heading] dirección
    [project] proyección
    [reflect] reflexión
    [toward] hacia
    [same_direction] misma dirección
    [segment] segmento
    [closest] más cercano
    [intersection] intersección
    [area] área
    [centroid] baricentro
    [side] lado
    [locate] situación
    [winding] vueltas
    [convex] convexo
    [edges] lados
    [crossings] cruces
    [kernel] núcleo
    [item] elemento
    [numbers] números
    [count] cantidad
    [reversed] al revés
    [sum] suma
    [all] todos
    [any] alguno
    [letter] letra
    [ball] bola
    [stepped] bola por pasos
    [collide] choques
    [position] posición
    [velocity] velocidad
    [bounces] botes
    [rest_time] instante de reposo
    [unit] unitario
    [length] módulo
    [dot] producto escalar
    [cross] producto vectorial
    [angle] ángulo
   *[other] { $name }
}
word = { $word ->
    [left] izquierda
    [right] derecha
    [on] en la recta
    [inside] dentro
    [boundary] en el borde
    [outside] fuera
   *[other] { $word }
}
true = verdadero
false = falso
and = y
or = o
not = no
if = si
otherwise = en otro caso
for-each = para cada
in = en
where = donde
sine = \operatorname{"{"}sen{"}"}

## Predictions

predict = Predice
guess-is-fine = Vale con una estimación. Nunca se puntúa.
guess-stands = Ya has visto la respuesta, así que tu predicción se mantiene.
drag-the-handle = Arrastra el tirador morado, o pulsa donde deba ir.
a-number = Un número
your-prediction = Tu predicción
yours = la tuya
answer-label = respuesta
which-letter = ¿Es { $others } o { $last }?
answer-is = La respuesta es { $answer }.
answer-was = Con los números de antes, la respuesta era { $answer }.
you-predicted = Has predicho { $guess }.
you-were-close = Has predicho { $guess }, que está cerca.
you-predicted-it = ✓ Lo has predicho.
about = aproximadamente { $value }
unreadable-guess = No se puede leer tu predicción: { $why }. Corrígela, o vacía la casilla para saltarla.

## Practice

practice = Práctica
mixed-review = Repaso variado
question = Pregunta
question-number = Pregunta { $number }
a-mistake = Un error
solution = Solución
your-answer = Tu respuesta
in-degrees = En grados
in-radians = En radianes
number-examples = Por ejemplo 0.6, 3/5 o 5sqrt(2)
check = Comprobar
next-question = Otra pregunta
skip = Saltar
worksheet-button = Ficha…
first-try = Solo el primer intento cuenta para tu progreso.
later-try = Solo el primer intento cuenta para tu progreso, y en esta pregunta ya lo has usado.
right-at-a-later-try = Solo el primer intento cuenta para tu progreso. Este tipo de pregunta volverá a salir.
every-kind-is-right = Ya has acertado todos los tipos de pregunta. Puedes continuar, o quedarte para practicar más.
right = ✓ Correcto
not-yet = Todavía no. Inténtalo otra vez
no-answer-yet = Aún no hay respuesta
almost = Casi. Esto no gasta ningún intento
several-slips = Hay más de un error que da esa respuesta, así que puede haber sido cualquiera de estos.
only-x-is-right = Tu x es correcta, pero tu y no.
only-y-is-right = Tu y es correcta, pero tu x no.
only-x-is-wrong = Tu y y tu z son correctas, pero tu x no.
only-y-is-wrong = Tu x y tu z son correctas, pero tu y no.
only-z-is-wrong = Tu x y tu y son correctas, pero tu z no.
too-short = La dirección es correcta, pero tu flecha es demasiado corta.
too-long = La dirección es correcta, pero tu flecha es demasiado larga.
only-length-is-right = La longitud es correcta, pero la dirección no.
backwards = El módulo es correcto, pero cada componente tiene el signo contrario.
whole-turns = Apunta en la misma dirección, pero tiene una vuelta entera de más o de menos.
vector-for-number = Eso es un vector, pero la respuesta es un solo número.
wrong-sign = El valor absoluto es correcto, pero el signo no.
give-figures = Vas bien. Da { $count } cifras significativas.
give-decimals = Vas bien. Da { $count ->
        [one] 1 decimal
       *[other] { $count } decimales
    }.
give-more-digits = Vas bien. Da más cifras.
round-at-the-end = Las primeras cifras son correctas, pero las demás no. Conserva todas las cifras al calcular y redondea solo al final.
nearly-right = Estás cerca, pero no lo bastante. Revisa las cuentas y redondea solo al final.
unknown-slip = Ese no es uno de los errores habituales. Revisa las cuentas o mira la solución.
not-drawn = Mueve primero el tirador morado.
not-chosen = Elige primero una opción.
unreadable-answer = No se puede leer: { $why }

## Diagrams

draw-the-arrows = Arrastra para dibujar cada flecha, y arrastra su tirador para cambiarla. Su ángulo se mide desde la derecha, en sentido antihorario.
draw-the-directions = Arrastra para dibujar cada flecha. Solo cuenta hacia dónde apunta, no su longitud.
add-arrow = Añadir
arrow-number = Flecha { $number }
size-of-arrow = Módulo de la flecha { $number }
direction-of-arrow = Dirección de la flecha { $number }
remove-arrow = Quitar la flecha { $number }
arrow-keys-help = Izquierda y Derecha la giran, Arriba y Abajo cambian su longitud, Intro permite escribir sus números y Supr la quita.
key-diagram = En un diagrama: girar una flecha; cambiar su longitud; quitarla
size-and-direction = { $size } a { $direction }
no-arrows-drawn = Dibuja primero al menos una flecha.
too-many-arrows = Un diagrama tiene como máximo { $count } flechas, que es el límite.
unreadable-arrow = No se puede leer la flecha { $number }: { $why }
arrow-of-no-length = una flecha necesita un módulo mayor que 0
arrow-is-right = { $arrow }: es correcta.
arrow-is-too-short = { $arrow }: apunta bien, pero es demasiado corta.
arrow-is-too-long = { $arrow }: apunta bien, pero es demasiado larga.
arrow-is-backwards = { $arrow }: tiene el sentido contrario.
arrow-has-wrong-direction = { $arrow }: no tiene la dirección correcta.
arrow-is-extra = { $arrow }: no debería estar.
named-arrow-is-missing = Falta una flecha: { $name }.
arrow-is-missing = Falta una flecha.
arrows-balance = Tus flechas se equilibran, así que no tienen resultante.
arrows-nearly-balance = Dibujadas con exactitud, estas flechas se equilibrarían. Las tuyas dejan una resultante de { $measure }.
resultant-is = Tus flechas dan una resultante de aproximadamente { $measure }.
resultant-label = resultante
too-short-label = muy corta
too-long-label = muy larga
backwards-label = al revés
wrong-direction-label = otra dirección
extra-label = sobra

## Worksheets

pages = Páginas
both-parts = Preguntas y soluciones
questions-only = Solo preguntas
key-only = Solo soluciones
worksheet = ficha
answer-key = soluciones
worksheet-foot = Ficha { $sheet } · página { $page } de { $pages }
pupils-name = Nombre
answer = Respuesta
ring-one = Rodea una

## Opening, saving and exporting

with-title = Con título
holds-link = El archivo se vuelve a abrir en Vecbook como figura viva. Contiene las instrucciones de esta figura y nada más de la lección.
change-figure = Cambiar la figura…
behind = Fondo
axes = Ejes
numbers = Números
open-title = Abrir
open-help = Escribe el nombre de un archivo o de una carpeta, o pega un enlace.
drop-help = También puedes soltar archivos sobre esta ventana.
open-hint = Una lección, una carpeta, una figura exportada o un enlace
open-field = Archivo, carpeta o enlace
choose-file = Elegir un archivo…
choose-folder = Elegir una carpeta…
cancel = Cancelar
save-title = Guardar la lección
save = Guardar
save-as = Guardar como…
download = Descargar
replace = Reemplazar
browse = Examinar…
file-name = Nombre del archivo
file-exists = Ya hay un archivo con ese nombre.
no-file-name = Escribe un nombre para el archivo.
saved = Se ha guardado { $name }
saved-several = Se han guardado { $name } y { $others } más
downloaded = Se ha enviado { $name } a las descargas del navegador
built-in-is-not-saved = Esta lección viene con el programa. Edítala para hacer una copia, y guarda la copia.
changed-elsewhere = { $name } se ha modificado en otro programa
changed-in-another-window = Esta lección se ha modificado en otra ventana.
closed-in-another-window = «{ $title }» se ha cerrado en otra ventana.
lesson-was-closed = Esa página era de una lección que se ha cerrado.
opened-beside = Este texto es distinto del de «{ $title }», así que se ha abierto como otra lección. Las dos están en tu lista.
overwrite-help = Si guardas, se perderán esos cambios. «Guardar como» conserva las dos versiones.
overwrite = Sobrescribir
load-the-file = Cargar el archivo
not-saved = { $name } no está guardado
close-help = Si lo cierras, perderás tus cambios.
save-first = Guardar antes
close-and-lose = Cerrar y perderlos
site-title = ¿Dónde está Vecbook en la web?
site-help = Un enlace abre la copia del sitio de Vecbook que tiene tu centro. Escribe su dirección una vez y se recordará. Si no hay ninguna, guarda la lección y envía el archivo.
site-address = Dirección del sitio
remember-and-copy = Recordar y copiar
not-an-address = Una dirección empieza por https:// y no tiene espacios.
worksheet-help = Seis preguntas por página, y después las soluciones. Cada número de ficha da otras preguntas.
sheet = Ficha
questions = Preguntas
paper = Papel
letter-paper = Carta
export-title = Exportar
preview = Vista previa
progress = Progreso
format = Formato
steps = Pasos
this-step = Este paso
this-stage = Esta parte
all-stages = Sus partes
whole-lesson = Toda la lección
with-solution = Con su solución
content = Contenido
with-working = Con el cálculo
slide = Diapositiva
page-shape = Forma
square = Cuadrada
cropped = Recortada
colours = Colores
transparent = Transparente
handles = Tiradores

## Changing a figure

done = Listo
several-marks = { $count } marcas
pick-help = Haz clic en una marca de la figura, o elígela aquí.
label = Etiqueta
as-text = Texto
as-maths = Fórmula
no-label = Ninguna
colour = Color
hue = { $hue ->
    [black] negro
    [grey] gris
    [blue] azul
    [purple] morado
    [green] verde
    [orange] naranja
    [red] rojo
    [teal] turquesa
   *[other] { $hue }
}
dash = Trazo
solid = Continuo
dashed = Rayas
dotted = Puntos
weight = Grosor
thin = Fino
normal = Normal
thick = Grueso
show = Mostrar
show-length = Módulo
show-angle = Ángulo
show-bearing = Rumbo
show-components = Componentes
size = Medida
hide = Ocultar
remove = Quitar
hidden = Ocultas
show-again = Volver a mostrar { $name }
add-note = Añadir una nota
crop = Recortar
remove-frame = Quitar el marco
send-to-board = Enviar a la pizarra
new-note = Nota
key-change = Dejar de dibujar; quitar de la pizarra la marca elegida

## Why a typed value is refused

type-a-number = escribe un número, como 2.5
type-two-components = escribe un vector, como (3; 4)
type-three-components = escribe un vector de tres componentes, como (2; 3; 6)
unknown-word = `{ $word }` no tiene valor aquí, así que { $request }
misspelt-function = `{ $word }` no existe. ¿Querías escribir `{ $function }`?
unclear-comma = `{ $typed }` puede ser un número grande o un decimal: escribe `{ $large }` o `{ $decimal }`
has-unit = escribe solo el número, sin unidad
use-correction = Usar { $text }
has-several-readings = Eso se puede leer de varias maneras. ¿Cuál quieres decir?
unreadable-formula = revisa los paréntesis y los signos, y escribe algo como 3/5, 5√2 o 30°
out-of-range = el valor { $range }
slider-range = debe estar entre { $low } y { $high }
box-range = debe tener la x { $x }, y la y { $y }
box-range-in-space = debe tener la x { $x }, la y { $y }, y la z { $z }
component-range = entre { $low } y { $high }
turning-range = solo gira, y mantiene un módulo de { $length }
after-the-end = este paso va de 0 a { $end } s

## A unit that a learner types

other-unit = eso es { $found }, pero hace falta { $wanted }
unknown-unit = Vecbook no conoce la unidad `{ $word }`, así que usa una como { $unit }
misspelt-unit = no existe la unidad `{ $word }`. ¿Querías decir `{ $unit }`?
value-is-too-large = eso es demasiado grande
lacks-a-unit = le falta la unidad después del número
unit-is-missing = Falta la unidad. Esto no gasta ningún intento
give-the-unit = Escribe también la unidad, después del valor. Vale cualquier unidad de la magnitud correcta.
right-number-other-kind = El número es correcto, pero la unidad no. Has dado { $found }, y la respuesta es { $wanted }.
wrong-number-other-kind = Has dado { $found }, pero la respuesta es { $wanted }. Revisa qué calcula tu fórmula.
unit-is-too-large = El número es correcto, pero la unidad no. Con { $unit }, tu respuesta es demasiado grande.
unit-is-too-small = El número es correcto, pero la unidad no. Con { $unit }, tu respuesta es demasiado pequeña.
right-unit-wrong-value = La unidad es correcta, pero el valor no. Revisa las cuentas o mira la solución.
right-unit-close-value = La unidad es correcta, y el valor está cerca, pero no lo bastante. Revisa las cuentas y redondea solo al final.
only-size-is-right = El módulo es correcto, pero la dirección no.
only-direction-is-right = La dirección es correcta, pero el módulo no.
a-number-and-its-unit = Un número y su unidad
a-vector-and-its-unit = Un vector y su unidad
key-squared = Al cuadrado
key-power-minus-one = Elevado a menos uno
key-power-minus-two = Elevado a menos dos
words-after-the-unit = escribe solo el valor y su unidad, sin `{ $words }`

## Why a formula cannot be parsed

expected-but-found = se esperaba { $wanted }, pero hay { $found }
expected-but-line-ends = se esperaba { $wanted }, pero la línea termina
add-what-is-wanted = añade { $wanted }
missing-or-left-over = mira si falta o sobra algo justo aquí
fix-or-remove = corrige o quita { $text }
a-value = un valor
a-name = un nombre
type-number = un número
an-operator = un operador
the-end = el final
a-parts-name = el nombre de una parte
three-points = un trío de puntos ya definidos
no-closing-quote = a este texto le faltan las comillas de cierre
meaningless-character = este carácter no significa nada aquí
number-too-large-to-read = este número es demasiado grande
not-a-power = esto no es una potencia
how-vectors-multiply = los vectores se multiplican con `dot(a, b)` o `cross(a, b)`
how-names-multiply = para multiplicar dos nombres, pon `*` entre ellos
comma-outside-brackets = un vector lleva paréntesis, como (1, 5), y un decimal lleva punto, como 1.5
semicolon-outside-brackets = un vector lleva paréntesis, como (3; 4), y cada instrucción va en su propia línea
comma-has-three-readings = { $text } puede ser un decimal, un número grande o dos números
write-one-of-three = escribe { $first }, { $second } o { $third }
looks-like-decimal-comma = { $text } parece un decimal con coma
write-decimal-or-pair = escribe un decimal con punto, como { $decimal }, y dos números con un espacio, como { $pair }
read-as-two-numbers-here = aquí { $text } se lee como dos números
for-one-number-write = para un solo número, escribe { $text }
how-a-name-starts = un nombre empieza por una letra, como `rapidez`
reserved-word = { $word } es una palabra del lenguaje, así que no puede ser un nombre
choose-another-name = elige otro nombre
name-too-long = un nombre puede tener 64 letras como máximo
shorten-it = acórtalo
nested-too-deep = esto tiene más de 64 niveles anidados, que es el límite
too-many-operators = esto encadena más de 200 operadores, que es el límite
name-a-part = ponle nombre a una parte
list-too-long = esta lista tiene más de 1000 elementos, que es el límite
use-fewer = usa menos
chained-comparisons = las comparaciones no se pueden encadenar
join-comparisons = une dos con `and`, como en `0 < t and t < 1`
numbers-side-by-side = hay dos números seguidos
large-number-has-no-space = escribe un número grande sin espacios, como { $text }
put-an-operator-between = pon un operador entre ellos, o una coma si son las componentes de un vector
per-cent-needs-an-operator = `%` significa por ciento, así que debe seguirle un operador
share-or-remainder = para un porcentaje, escribe `20% * x`; para un resto, escribe `mod(x, y)`
which-parts-there-are = un vector tiene `.x`, `.y` y, en 3D, `.z`; un segmento tiene `.start` y `.end`; un producto escalar es `dot(a, b)`
put-the-whole-in-brackets = pon todo el { $word } entre paréntesis
mixed-separators = estos paréntesis separan sus elementos con `,` y también con `;`
there-are-no-matrices = escribe `(1.5, 2)`, `(1,5; 2)` o la columna `[3; 4]`; no hay matrices
how-to-write-a-corner = escribe `angle ABC`, o `6∠45°` para un vector
how-to-write-a-functions-power = escribe `cos^-1(x)` para la inversa, o `cos^2(x)` para el cuadrado

## Why a word in a formula has no meaning

not-defined = no se ha definido { $word }
did-you-mean = ¿querías decir { $text }?
define-it-earlier = defínelo en una línea anterior, como en { $example }
no-such-function = no existe esa función; están todas en la referencia y en la ayuda del editor
no-such-function-so-write = no existe esa función, así que escribe { $formula }
how-to-write-e = para e elevado a x, escribe `exp(x)`; o define `e` en una línea anterior
define-the-point-first = para unir puntos por sus letras, define antes { $point }, como en { $example }
function-needs-brackets = { $function } es una función, y necesita paréntesis
write-this = escribe { $text }

## Why a formula is ambiguous

write-this-or-that = escribe { $first } o { $second }
add-brackets = añade paréntesis: { $first } o { $second }
unclear-argument = no está claro hasta dónde llega { $function }
unclear-divisor = no está claro cuánto va debajo de `/`
flat-triple-product = estos vectores son planos, así que esto se lee como un múltiplo y no como un producto triple
number-beside-an-angle = { $text } es un número sin unidad, y aquí va junto a un ángulo
plain-number-is-radians = { $text } es un número sin unidad, así que como ángulo está en radianes
write-degrees-or-radians = para grados, escribe { $degrees }, y para radianes, { $radians }
angle-made-larger = { $text } ya es un ángulo, así que esto da un ángulo 57 veces mayor
angle-made-smaller = { $text } ya es un ángulo, así que esto da un ángulo 57 veces menor
read-as-two-numbers = { $text } se lee como dos números
read-as-the-number = { $text } se lee como el número { $number }
read-as-a-component = { $text } se lee como una componente, pero { $name } también es un vector
read-as-a-column = { $text } se lee como un vector con comas decimales, porque no hay matrices

## Why the types in a formula do not go together

type-angle = un ángulo
type-vector = un vector
type-flat-vector = un vector plano
type-vector-in-space = un vector 3D
type-boolean = un valor de verdadero o falso
type-word = una palabra
type-segment = un segmento
type-ball = una bola
type-list = una lista
type-list-of-numbers = una lista de números
type-list-of-angles = una lista de ángulos
type-list-of-vectors = una lista de vectores
type-list-of-vectors-in-space = una lista de vectores 3D
type-list-of-booleans = una lista de valores de verdadero o falso
type-list-of-words = una lista de palabras
type-list-of-segments = una lista de segmentos
type-list-of-balls = una lista de bolas
expected-another-type = se esperaba { $wanted }, pero esto es { $found }
k-is-a-vector = `k` es el vector unitario del eje z, salvo que lo definas en una línea anterior
mixed-components = da a los dos el mismo número de componentes: escribe `(3, 4)` como `(3, 4, 0)`, o un `v` plano como `(v.x, v.y, 0)`
two-components-only = esto solo funciona con dos componentes; para la parte sobre el suelo, escribe `(v.x, v.y)`
like-a-vector-in-space = un vector 3D se escribe como (2, 3, 6)
take-length-or-component = toma su `length(…)`, o su `.x` o su `.y`
say-degrees-or-radians = usa `degrees(…)` o `radians(…)` para indicar qué número quieres
like-a-number = un número se escribe como 2.5
like-an-angle = un ángulo se escribe como 30°
like-a-vector = un vector se escribe como (3, 4)
like-a-comparison = compara dos cosas, como en `length(v) > 1`
like-a-word = una palabra se escribe como left o "un texto"
make-one-with = se crea con { $call }
like-a-list = una lista va entre corchetes, como [a, b, c]
list-for-a-vector = { $list } es una lista; para un vector, escribe { $row } o { $column }
named-list-for-a-vector = { $name } es una lista; para un vector, defínelo como `(3, 4)` o `[3; 4]`, y no como `[3, 4]`
flat-vector-has-no-z = un vector plano no tiene `.z`
give-a-third-component = dale una tercera componente, como en (3, 4, 0)
this-plus-that = { $left } más { $right }
this-minus-that = { $left } menos { $right }
this-times-that = { $left } por { $right }
this-over-that = { $left } entre { $right }
this-to-the-power-of-that = { $left } elevado a { $right }
this-and-that = { $left } y { $right }
this-or-that = { $left } o { $right }
this-compared-with-that = se compara { $left } con { $right }
use-dot-or-cross = usa dot o cross, como en `dot(a, b)`
each-side-is-a-condition = cada lado debe ser verdadero o falso, como en `a > 0 and b > 0`
name-hides-a-function = tu nombre oculta la función que se llama igual, así que elige otro
compare-with-a-vector = compáralo con un vector, como (0, 0), o toma su `length(…)`
number-from-a-vector = para obtener un número de un vector, toma su `length(…)`, `.x` o `.y`
number-from-an-angle = para obtener un número de un ángulo, usa `degrees(…)` o `radians(…)`
what-arithmetic-takes = la aritmética funciona con números, ángulos y vectores
wrong-count-of-components = un vector tiene dos o tres números, pero este tiene { $count }
how-to-write-a-vector = escribe (1.5, 2) o (2, 3, 6), con punto para los decimales; una lista va entre corchetes
list-of-lists = una lista no puede contener listas
name-each-list = dale a cada lista su propio nombre
mixed-list = esta lista mezcla { $first } con { $other }
items-have-one-type = los elementos de una lista deben ser todos del mismo tipo
branches-differ = `then` da { $yes }, pero `else` da { $no }
branches-have-one-type = los dos deben dar el mismo tipo
function-usage = se escribe { $signature }
one-value-too-many = sobra un valor para { $function }
no-such-parameter = { $function } no tiene { $parameter }
mass-needs-collide = la masa solo importa entre bolas, así que escribe `collide([a, b], masses: [2, 1])`
vector-needs-its-own-brackets = un vector necesita sus propios paréntesis, como en `length((3, 4))`
given-twice = { $parameter } aparece dos veces
needs-a-value-for = { $function } necesita un valor para { $parameter }
type-record = un registro
type-list-of-records = una lista de registros
use-the-same-kind-of-record = usa un registro del tipo que corresponde aquí
parts-of-record = las partes de { $record } son { $parts }
has-no-such-part = { $whole } no tiene ninguna parte { $part }
take-a-part = toma una de las partes del registro, con un punto y el nombre de la parte
use-item = toma un elemento con `item(lista, 1)`, donde el primero es el número 1

## Why the units in a formula do not go together

a-plain-number = un número sin unidad
a-quantity-in = una magnitud en { $unit }
a-mass-in = una masa en { $unit }
a-length-in = una longitud en { $unit }
a-time-in = un tiempo en { $unit }
an-area-in = un área en { $unit }
a-speed-in = una velocidad en { $unit }
an-acceleration-in = una aceleración en { $unit }
a-momentum-in = una cantidad de movimiento en { $unit }
a-force-in = una fuerza en { $unit }
an-energy-in = una energía en { $unit }
a-power-in = una potencia en { $unit }
units-cannot-be-added = { $first } es { $one } y { $second } es { $other }, así que no se pueden sumar
units-cannot-be-subtracted = { $first } es { $one } y { $second } es { $other }, así que no se pueden restar
units-cannot-be-compared = { $first } es { $one } y { $second } es { $other }, así que no se pueden comparar
units-must-be-alike = { $first } es { $one } y { $second } es { $other }, pero aquí deben ser el mismo tipo de magnitud
multiply-by-a-time = multiplica { $text } por un tiempo, como en { $example }
multiply-by-a-mass = multiplica { $text } por una masa, como en { $example }
multiply-by-gravity = multiplica { $text } por una aceleración, como en { $example }
give-it-a-unit = ponle a { $text } su unidad, como en { $example }
only-like-quantities = busca un factor que falte, o que sobre
cannot-convert = { $text } es { $found }, así que no se puede expresar como { $wanted }
convert-needs-a-unit = di qué unidad tiene ahora, como en `5 km in m`
convert-keeps-the-kind = `in` solo cambia la unidad de una magnitud, y nunca su tipo
has-a-unit-already = { $text } ya es { $found }
convert-with-in = para convertirlo, escribe { $example }
must-be-plain = { $text } es { $found }, pero aquí no puede llevar unidad
make-a-ratio = divídelo por una magnitud del mismo tipo, o quítale la unidad
quantity-times-an-angle = { $text } lleva unidad, así que no puede multiplicar ni dividir un ángulo
use-radians-of-it = usa el seno o el coseno del ángulo, o su `radians(…)`; una velocidad de giro se escribe `2 rad/s`
power-has-no-unit = { $text } es { $found }, así que esta potencia no tendría unidad
root-of-a-square = una raíz cuadrada necesita una unidad como m² o m²/s², así que busca un factor que falte
power-must-be-fixed = escribe el exponente como un número, por ejemplo 2
parameter-needs-a-unit = { $text } es { $found }, pero { $parameter } debe ser { $wanted } o estar en otra unidad de ese tipo
units-inside-a-function = en { $function }, { $why }
cannot-have-a-unit = { $found } no puede llevar unidad
what-has-a-unit = una unidad va detrás de un número o de un vector, como en `5 m`
name-or-unit = { $word } es un nombre y también una unidad, así que no está claro qué significa { $text }
read-as-a-product = { $word } es un nombre y también una unidad, y { $text } se lee como un múltiplo del nombre
write-unit-or-product = para la unidad, escribe { $unit }, y para el nombre, { $product }
not-a-unit = { $word } no es una unidad que Vecbook conozca
how-to-convert = detrás de `in` va una unidad, como en `v in km/h`
on-bearing = con rumbo
converted-by-hand = se entiende que { $factor } convierte una unidad a mano, así que no se convierte nada más en esta fórmula
how-to-have-it-converted = para que las unidades se conviertan solas, escríbelas tras sus valores, como en `40 cm`

## Why a board cannot be changed

on-the-board-already = { $text } ya está en la pizarra
name-is-on-the-board = { $name } ya está en la pizarra: quítalo antes, o elige otro nombre
entry-is-in-use = eso no se puede quitar, porque el resto de la lección lo usa
entries-are-circular = cada uno dependería del otro

## Why a function or a rule cannot be read

rule-is-empty = aquí todavía no hay nada
type-the-result = escribe una fórmula para el resultado
rule-too-long = una regla tiene 2000 caracteres como máximo, que es el límite
no-loops-in-a-rule = una regla no puede tener un bucle { $word }
use-each-for-a-loop = recorre una lista con `each`, como en `count(each e in edges(corners) where e.start.y > 0)`
value-is-not-used = nada usa el valor de esta línea
only-the-last-line-is-the-result = solo la última línea es el resultado, así que ponle nombre a esta, como en `d = …`
line-is-never-reached = nunca se llega a esta línea
result-comes-last = el resultado ya se dio más arriba, así que quítala o súbela
no-result-otherwise = no hay resultado cuando esta condición es falsa
add-else-or-a-last-line = añade un `else`, o una última línea que dé el resultado
wrong-type-of-result = eso da { $found }, y { $result } es { $wanted }
the-result = el resultado
name-keeps-its-type = { $name } es { $wanted }, y esto es { $found }
give-it-another-name = ponle a este valor un nombre propio
no-such-method = no existe { $method }
which-methods-there-are = un vector tiene `.x`, `.y`, `.dot(b)`, `.cross(b)`, `.length()` y `.normalized()`
method-does-not-fit = { $method } no se puede usar con estos valores
do-without = esta regla hay que escribirla sin { $function }
build-it-yourself = eso haría el trabajo por ti, así que constrúyela con piezas más sencillas
wrong-count-of-arguments = { $function } necesita un valor para cada uno de sus nombres, y esta llamada tiene { $count }
in-function = en { $function }, { $problem }
arguments-have-no-names = los valores de { $function } se dan en orden, sin nombres
too-many-types = se llama a { $function } con más de 16 combinaciones de tipos, que es el límite

## What is said of a rule that the reader has written

rule-is-right = Correcto en los { $count } casos que se han probado.
rule-does-too-much-work = Esta regla hace demasiado trabajo, así que se ha detenido. Prueba una fórmula más corta, o listas más cortas.
right-for-case = Correcto para { $case }, pero no siempre.
right-but-for-zero = Correcto, salvo cuando { $name } es cero.
right-but-for-equal = Correcto, salvo cuando { $first } y { $second } son iguales.
right-when-vertical = Correcto cuando { $name } apunta hacia arriba o hacia abajo, pero no siempre.
right-when-horizontal = Correcto cuando { $name } apunta a la izquierda o a la derecha, pero no siempre.
right-when-zero = Correcto cuando { $name } está en el origen, pero no siempre.
right-when-one = Correcto cuando { $name } vale 1, pero no siempre.
right-when-unit = Correcto cuando { $name } mide 1, pero no siempre.
right-when-positive = Correcto cuando { $name } no tiene nada negativo, pero no siempre.
rule-direction-is-right = La dirección siempre es correcta, pero la longitud no.
rule-length-is-right = La longitud siempre es correcta, pero la dirección no.
rule-is-opposite = El tamaño siempre es correcto, pero está al revés.
rule-sign-is-right = El signo siempre es correcto, pero el tamaño no.
right-in-some-cases = Correcto en { $passed } de los { $count } casos que se han probado.
rule-is-wrong = Todavía no es correcto.
rule-gives-another-value = Para { $given }, la tuya da { $yours }, y debería dar { $expected }.
rule-gives-no-value = Para { $given }, la tuya no tiene valor, porque { $why }. Debería dar { $expected }.
should-be = debería ser
rule-agrees-here = Aquí la tuya es correcta.
rule-differs-here = Aquí la tuya es incorrecta.
rule-is-not-for-this = La regla no está pensada para estos valores.

## A rule's editor

write-the-rule = Escribe la regla
rule-signature = { $call } da { $result }.
rule-signature-without = { $call } da { $result }. Escríbela sin usar { $functions }.
given-unit-vector = un vector unitario
given-point = un punto
given-polygon = una lista de vértices
rule-box = Regla { $name }
rule-result = resultado
rule-so-far = De momento:
change-the-rule = Cambia la fórmula, y la figura la sigue mientras escribes.
rule-met-with-help = ✓ Con ayuda
rule-earned = ✓ Ya hecho
write-it-yourself = Para que cuente, empieza de nuevo y escríbela tú.
numbered-hint = Pista { $part } de { $whole }.
start-rule-again = Reiniciar
restore-rule = Volver a la mía
show-failure = Ver dónde falla
back-to-step = ← Volver al paso
key-failure = Ver dónde falla una regla, y volver al paso
working-of-yours = Cálculo de tu regla
rule-gives-here = Da { $yours }.
rule-should-give-here = Da { $yours }, y debería dar { $expected }.
uses-your-rule = Esta figura usa tu versión de { $rules }.
uses-our-rule-as-unwritten = Esta figura usa nuestra versión de { $rules }, porque no has escrito la tuya.
uses-our-rule-as-wrong = Esta figura usa nuestra versión de { $rules }, porque la tuya aún no es correcta.
uses-start-of-rule = Esta figura usa la versión inacabada de { $rules }, porque no has escrito la tuya.
go-to-rule = Escribir { $name } →
change-rule = Cambiar { $name } →
rule-is-from-link = Esta versión de { $name } venía en un enlace. La tuya no ha cambiado.
keep-linked-rule = Quedarme con esta
drop-linked-rule = Usar la mía
link-copied-with-rule = Enlace copiado, con tu versión de la regla.
confirm-clear-rules = Sí, borrar el progreso y mi código

## The names and the types in a reader's rule.

names-in-this-rule = los nombres que puede usar esta regla son { $names }
vector-and-number = para convertir el número en un vector, multiplícalo por uno que le dé dirección; o toma `length(…)`, `.x` o `.y` del vector

## Playing a loop

use-arrows = Las flechas o WASD mueven.
use-space = Espacio es el botón de disparo.
use-pointer = Mueve el puntero sobre la figura.
use-clicks = Haz clic en la figura.
use-escape = Esc o P pausa.
use-touch-controls = Juega con los botones.
use-finger = Arrastra sobre la figura.
use-taps = Toca la figura.
no-controls-yet = El bucle aún no lee las teclas ni el puntero.
click-to-steer = Estás escribiendo. Haz clic en la figura para volver a jugar.
replaying-hint = Es una repetición. Usa un control para jugar desde aquí.
paused-in-recording = En pausa en la grabación. Reproducir la repite desde aquí.
paused-hint = En pausa. Espacio continúa, y J y K retroceden y avanzan un fotograma.
paused-by-touch = En pausa. Toca la figura para continuar.
new-game = Nueva partida
new-run = Nueva ejecución
replay = Repetir
previous-frame = Fotograma anterior
next-frame = Fotograma siguiente
frame-caption = Fotograma { $frame }
rate-caption = { $rate } por segundo
replay-caption = repetición
catching-up-caption = calculando
steer-left = Izquierda
steer-right = Derecha
steer-up = Arriba
steer-down = Abajo
fire-button = Disparo
key-steer = En un juego: mover y disparar
key-pause-game = Pausar un juego y recuperar las demás teclas
key-new-game = Empezar de nuevo un juego o un bucle en pausa
start-game = Empezar el juego
back-to-play = ← Volver a tu partida

## Why a loop cannot be read

loop-too-long = un bucle tiene como máximo 10 000 caracteres, que es el límite
loop-has-no-such-word = un bucle no puede usar { $word } aquí
use-if-for-while = el bucle ya se repite en cada fotograma, así que usa `if`
use-if-to-skip-lines = pon bajo un `if` las líneas que quieras saltar
for-has-other-names = un `for` lleva un nombre, o dos nombres si recorre parejas
how-to-write-for = escribe `for m in canicas:` o `for a, b in pairs(canicas):`
line-is-not-indented = la línea anterior necesita líneas que le pertenezcan
indent-it-further = empieza esas líneas con cuatro espacios más
indent-differs = esta línea no empieza a la misma altura que las demás de su bloque
line-them-up = aumenta la sangría solo debajo de un `if`, un `else` o un `for`
line-changes-nothing = esta línea calcula un valor y no cambia nada
give-it-to-a-name = escribe delante un nombre y `=`
loop-cannot-change = el bucle no puede cambiar { $name }
go-through-a-state = solo se pueden cambiar los elementos de la lista de un estado
worked-out-after-the-loop = { $name } se calcula después de cada fotograma, así que el bucle no puede usarlo
work-it-out-in-the-loop = calcula el valor en una línea del bucle
new-name-is-not-used = { $name } es un nombre nuevo que nada usa
name-is-taken = { $name } ya significa otra cosa
list-is-in-use = un `for` todavía está recorriendo { $name }
replace-it-afterwards = quita los elementos de uno en uno, o sustituye la lista después del `for`
empty-list-has-no-type = esta lista vacía no dice qué son sus elementos
start-with-an-item = empieza la lista con un elemento
not-an-item-of-the-list = { $name } no es un elemento que un `for` haya tomado de esta lista
how-to-remove = escribe `remove m` debajo de `for m in canicas:`
names-in-this-loop = los nombres que puede usar este bucle son { $names }
how-to-use-random = un bucle o un `state` puede usar `random(mínimo, máximo)`
in-line-of-loop = con estas líneas, la línea { $line } del bucle tiene un error: { $problem }
line-changes-one-thing = una línea solo puede cambiar una cosa
give-each-a-line = pon cada cambio en su propia línea, y guarda antes en un nombre nuevo cualquier valor anterior que aún necesites
pause-to-see-values = pausa el juego y cada línea mostrará sus números
bracket-is-not-closed = este paréntesis no se cierra nunca

## Why a loop stops

loop-stopped-at-line = El bucle se detuvo en el fotograma { $frame }, en la línea { $line }: { $why }.
loop-stopped = El bucle se detuvo en el fotograma { $frame }: { $why }.
frame-does-too-much = el fotograma necesita más de 5 000 000 de operaciones, que es el límite
list-is-too-long = la lista tendría más de 1000 elementos, que es el límite
loop-is-too-large = el bucle y las funciones que llama son demasiado largos para ejecutarlos
loop-cannot-use-a-ball = un bucle no puede usar una `ball`, cuya trayectoria se resuelve entera de una vez
too-many-frames = un bucle se ejecuta como máximo 1 000 000 de fotogramas, que es el límite
time-is-too-far = llegar a este instante necesita más de 2 000 000 000 de operaciones, que es el límite
frame-rate-out-of-range = un bucle se ejecuta entre 1 y 500 fotogramas por segundo

## A loop's editor

the-loop = El bucle
your-lines = Tus líneas
write-the-lines = Escribe las líneas
write-marked-lines = Escribe las líneas marcadas con >
change-the-loop = Cambia el bucle
show-loop = Mostrar las líneas del bucle
hide-loop = Ocultar las líneas del bucle
lines-are-withheld = Escribirás estas líneas más adelante.
locked-lines = Desde la línea { $line }: { $text }
your-earlier-lines = Tus propias líneas, desde la línea { $line }: { $text }
green-lines-are-yours = Una barra verde marca las líneas que escribiste en otros pasos.
lines-are-from-link = Estas líneas llegaron en un enlace. Las tuyas no han cambiado.
lines-are-right = Correcto, a 30, 60 y 144 fotogramas por segundo.
lines-are-wrong = Aún no está bien. Mira un objetivo, o ve a donde falló.
some-goals-are-met = Tus líneas cumplen { $part } de los { $whole } objetivos.
goal-is-met = Objetivo cumplido
goal-is-not-met = Objetivo no cumplido
watch-script = Ver
depends-on-rate = El resultado depende de la frecuencia de fotogramas, así que cambiaría de un ordenador a otro.
compare-rates = Comparar las frecuencias
at-frame-rate = { $rate } fotogramas por segundo
script-does-too-much = El bucle hace demasiado en cada fotograma para poder evaluarlo.
find-mistake = Ir a donde falló
loops-part = Tu bucle se separa del nuestro por primera vez en el fotograma { $frame }.
state-differs = En el tuyo, { $state } es { $yours }. En el nuestro es { $ours }.
count-differs = En el tuyo, el número de elementos de { $state } es { $yours }. En el nuestro es { $ours }.
item-of-list = el elemento { $number } de { $list }
part-of-record = { $part } en { $record }
line-changed-it-last = La línea { $line } fue la última en cambiarlo.
no-line-changed-it = Ninguna línea lo cambió en este fotograma.
loops-never-part = Tu bucle no se separa del nuestro en estos { $frame } fotogramas.
loops-agree-so-far = Tu bucle coincide con el nuestro hasta el fotograma { $frame }, que es hasta donde se pudieron comparar.
ours-stops-too = El nuestro también se detiene ahí.
this-is-the-script = Esta es la prueba del objetivo { $number }, a { $rate } fotogramas por segundo.
worked-line = Línea { $line }: { $text }
turn-shown = se muestra la vuelta { $part } de { $whole }
no-turns = ninguna vuelta
value-before = { $name } antes
pick-a-line = Haz clic en una línea para ver sus vectores en este fotograma.
key-pick-line = En un fotograma en pausa, dibujar los vectores de la línea anterior o siguiente
key-indent = Sangrar
after-frame = Tras el fotograma { $frame }:
lines-above = { $count } líneas más arriba
lines-below = { $count } líneas más abajo
locked-line-changed-it-last = La línea { $line } fue la última en cambiarlo. Esa línea no está abierta, así que mira qué hicieron tus líneas antes, o qué no hicieron después.
lines-have-error = Estas líneas tienen un error
line-has-error = La línea { $line } tiene un error.
fix-line-first = La línea { $line } de tu bucle tiene un error. Corrígelo primero, para que el juego tenga tus líneas tal como están ahora.

## Sending a game

link-copied-with-lines = Enlace copiado. Abre el juego desde el principio, con tus líneas.
link-copied-with-frame = Enlace copiado. Se abre en pausa en este fotograma.
link-copied-without-frame = Enlace copiado. Esta partida no cabe en un enlace, así que se abre desde el principio.
shared-game-starts = Se abre al principio del juego, con tus líneas y tus valores.
shared-frame-opens = Se abre en pausa en este fotograma.
shared-frame-is-lost = Esta partida no cabe en un enlace, así que se abre desde el principio.
with-frame-arrows = Dibujar las flechas de este fotograma.

## Taking a game home

take-it-home = Llévatelo a casa…
take-it-home-title = Llévate este juego a casa
game-file-holds = El archivo es el juego completo, con tus propias reglas y líneas, y con los tiradores y deslizadores tal como están ahora.
game-engine = Hecho para
how-to-run-pygame = Para jugar, instala pygame con «pip install pygame» y luego ejecuta «python { $file }».
how-to-run-godot = Para jugar, adjunta { $file } a un Node2D en Godot y luego ejecuta la escena.
game-leaves-out = El juego no puede dibujar o calcular todo lo que hace esta figura. Sus comentarios dicen qué se ha omitido.

## Checking a student's working

slip-sign = Revisa los signos.
slip-root = Falta una raíz cuadrada.
slip-square = Falta elevar un número al cuadrado.
slip-swapped = Las componentes están intercambiadas.
slip-degrees-for-radians = Se han tomado los grados como radianes. ¿Está tu calculadora en grados?
slip-radians-for-degrees = Se han tomado los radianes como grados.
slip-sine-for-cosine = El seno y el coseno están intercambiados.
slip-upside-down = Hay una fracción invertida.
slip-decimal-point = Las cifras son correctas, pero no el tamaño. Revisa los decimales y las unidades.
slip-one-component = Solo falla una componente.
slip-rounding = Los dos lados se parecen, así que revisa el redondeo.
slip-vector-for-number = Un lado es un vector y el otro es un número.
working-has-a-wrong-line = Pero hay una línea incorrecta en tu desarrollo.
working-one-slip = Tu método es correcto, con un despiste.
working-slips = Tu método es correcto, pero tiene varios despistes.
working-wrong-method = Tus cuentas son correctas, pero tu método no.
working-unfinished = Tu desarrollo aún no llega a una respuesta.
slip-miscopied = Se ha copiado mal un número del enunciado.
line-holds = Esta línea es correcta.
line-repeats = Esto solo repite el enunciado.
line-sets-up = Las líneas siguientes se comprueban con esta ecuación.
line-follows = Esto se deduce del despiste de la línea { $line }.
line-follows-a-zero = Ese despiste dio un cero, y así queda muy poco método que valorar.
line-is-not-equal = { $left } no es igual a { $right }.
line-is-false = { $text } no es cierto.
line-breaks-an-equation = Esto no se deduce de tu ecuación anterior.
line-has-no-maths = Esta línea no tiene nada que comprobar.
line-has-an-unknown = { $name } aún no tiene valor, así que no se puede comprobar esta línea. Dale uno en otra línea.
line-has-an-empty-side = Falta un lado de un signo igual.
line-is-no-amount = Solo se pueden comprobar números, ángulos y vectores.
line-has-no-value = { $text } no tiene valor: { $why }.
line-is-unreadable = No se puede leer esta línea: { $why }.
too-many-working-lines = Un desarrollo tiene como máximo { $limit } líneas.
working-line-too-long = Una línea tiene como máximo { $limit } caracteres. Sigue en otra línea que empiece por un signo igual.
slip-conversion = Revisa la conversión de unidades.
slip-wrong-unit = Los dos lados tienen unidades de distinta magnitud.
line-is-general = Algunas de estas letras no tienen valor, así que se toma como una fórmula general. Solo se comprueban las líneas que la usan con números.

## Showing a working

show-my-working = Mostrar mi desarrollo
show-my-lines = Mostrar mi desarrollo ({ $count })
hide-my-working = Ocultar mi desarrollo
your-working = Tu desarrollo
next-line = Dame una línea
no-next-line = No hay ninguna línea que añadir.
working-help = Escribe un paso en cada línea, con a.b para a · b y sqrt para √. Intro comprueba la línea.
working-help-before-a-try = Escribe un paso en cada línea, con a.b para a · b y sqrt para √. Intro comprueba la línea. Pedir una línea gasta tu primer intento.
working-is-checked-later = Escribe a.b para a · b y sqrt para √. Tus líneas se corrigen y se entregan cuando pulsas Comprobar.
fill-the-gaps = Rellena cada hueco. Intro comprueba la línea y sigue.
fill-every-gap = Rellena antes todos los huecos.
gap-of-line = Línea { $line }, hueco { $gap }
line-of-working = Línea { $line }: { $text }
line-in-figure = línea { $line }
line-is-right = Correcta.
line-is-wrong = Incorrecta.
line-follows-on = Se deduce.
line-is-not-checked = Sin comprobar.
answer-from-working = El resultado de tu desarrollo
working-is-right-too = Tu desarrollo también es correcto.
working-has-the-answer = Tu desarrollo llega a la respuesta correcta, pero en la casilla hay otra.
lose-the-working = ¿Perder tu desarrollo?
half-worked-example = Termina este ejemplo
example-is-not-scored = Un ejemplo no puntúa.
go-on = Seguir

## The board's formula box and size boxes

size-takes-a-unit = El módulo puede llevar unidad, como 4 m/s.
complete-with = Completar con { $text }
tab-completes = El tabulador completa con { $text }: { $help }
completion-keys = Tab completa, y ↑ ↓ eligen.
function-on-the-board = una función de esta pizarra
direction-help = da una dirección al módulo
function-help = { $function ->
    [length] el módulo de un vector
    [unit] el vector de módulo 1 con la misma dirección y sentido
    [perp] el vector girado un cuarto de vuelta en sentido antihorario
    [dot] el producto escalar
    [cross] el producto vectorial, o su componente z en el plano
    [angle] el ángulo entre dos vectores, de 0° a 180°
    [signed_angle] el giro de a hasta b, positivo si es antihorario
    [bearing] el ángulo desde el norte en sentido horario, de 0° a 360°
    [rotate] el vector girado ese ángulo en sentido antihorario
    [distance] la distancia entre dos puntos
    [midpoint] el punto medio de otros dos
    [lerp] el punto que está a la fracción t del camino de a hasta b
    [heading] el ángulo desde el eje x, de −180° a 180°
    [polar] el vector con ese módulo y ese ángulo
    [on_bearing] el vector con ese módulo y ese rumbo
    [project] la parte de v en la dirección de otro vector
    [reflect] v tras rebotar en una pared con esa normal
    [toward] el punto a esa distancia por el camino, sin pasar del final
    [same_direction] si dos vectores difieren en 2° o menos
    [random] un número al azar entre los dos dados
    [sqrt] la raíz cuadrada
    [abs] el valor absoluto
    [min] el menor de dos números
    [max] el mayor de dos números
    [clamp] x, sin salirse de los dos límites
    [floor] el mayor entero que no pasa de x
    [round] el entero más cercano
    [mod] el resto de dividir x, con el signo del divisor
    [sign] 1 si el número es positivo, −1 si es negativo y 0 si es cero
    [ln] el logaritmo natural
    [log] el logaritmo en base 10
    [exp] e elevado a x
    [degrees] los grados de un ángulo
    [radians] los radianes de un ángulo
    [cos] el coseno
    [sin] el seno
    [tan] la tangente
    [acos] el ángulo de 0° a 180° con ese coseno
    [asin] el ángulo de −90° a 90° con ese seno
    [atan] el ángulo entre −90° y 90° con esa tangente
    [atan2] el ángulo del vector (x, y)
    [segment] el segmento de a hasta b
    [closest] el punto entre a y b más cercano a p
    [intersection] el corte de la recta por a y b con la recta por c y d
    [area] el área de un polígono
    [centroid] el centro de gravedad de un polígono
    [side] izquierda, derecha o encima, mirando de a hacia b
    [locate] dentro, en el borde o fuera de un polígono
    [winding] las vueltas antihorarias que da el polígono alrededor de p
    [convex] si un polígono es convexo
    [edges] los lados de un polígono
    [crossings] los cortes de los lados con una semirrecta desde p hacia la derecha
    [kernel] la región que queda al mismo lado de todos los lados
    [count] cuántos elementos tiene una lista
    [item] un elemento, contando desde 1
    [reversed] una lista en orden inverso
    [sum] la suma de una lista
    [all] si todos los elementos son verdaderos
    [any] si algún elemento es verdadero
    [numbers] la lista que cuenta de uno en uno del primero al último
    [letter] el nombre de un vértice: A para 1, B para 2
    [ball] una bola y toda su trayectoria
    [stepped] la misma bola, movida fotograma a fotograma
    [collide] las mismas bolas, que ahora chocan entre sí
    [position] dónde está el centro de una bola en un instante
    [velocity] la velocidad de una bola en un instante
    [bounces] cuántas veces ha rebotado una bola hasta un instante
    [rest_time] cuándo se para del todo una bola, o t si aún se mueve
   *[other] { $help }
}
make-sum-with = Suma con { $name }

## Earlier stages and fewer readouts

back-to-stage = Volver a la parte { $stage }
you-were-asked = La pregunta era:
with-opening-numbers = Con los números del principio de este paso:
past-answer = La respuesta era { $answer }.
more-numbers = Más números
fewer-numbers = Menos números

## Building a figure up, and asking about it

appears = Aparece
at-the-start = Al principio
appears-on-click = Aparece tras este número de clics: { $click }
one-by-one = Una a una
step-through = Vista previa
show-after-click = Mostrar la figura tras este número de clics: { $click }
build-up = Por pasos
number-marks = Pulsar las marcas en orden…
number-marks-help = Pulsa las marcas en el orden en que deben aparecer. Pulsa una con Mayús para que aparezca con la anterior. Las demás están desde el principio.
stop-numbering = Terminar
all-at-once = Todo a la vez
too-many-clicks = Una figura admite como mucho 20 clics. Pon varias marcas en el mismo clic.
ask-the-class = Preguntar a la clase…
ask-as-homework = Preguntar como tarea…
change-question = Cambiar la pregunta…
change-homework = Cambiar la pregunta de la tarea…
select-the-answer = Selecciona la marca que es la respuesta.
ask-for = Pedir
asked-arrow = La flecha
asked-arrows = Las flechas
asked-point = El punto
wording = Enunciado
wording-help = Un nombre entre acentos graves se muestra como su símbolo, y una fórmula entre llaves dobles como su valor.
ask-the-class-help = La clase recibe opciones con letras. La respuesta, y todo lo que la delataría, aparece con el siguiente clic.
numbers-that-vary = Números que cambian de un estudiante a otro
nothing-varies = Todos reciben los mismos números.
range-from = de
range-to = a
range-step = paso
add-question = Preguntar
on-to-homework = Preparar la tarea…
remove-question = Quitar la pregunta
answer-is-an-input = Esto es algo que elegiste tú, al arrastrar o al escribir, así que nada de la figura lleva a ello. Selecciona algo que se calcule a partir de lo demás, como una suma, una componente o una fuerza.
answer-has-no-value = Esto no tiene valor con los números actuales de la figura. Cámbialos e inténtalo de nuevo.
answer-is-in-sight = La clase vería la respuesta durante la pregunta: en el enunciado o en una parte anterior de la lección. Quítala del enunciado, o envía la figura a la pizarra y pregunta allí.
cannot-be-an-answer = Esta marca no puede ser una respuesta. Selecciona una flecha, un punto, un segmento o un ángulo, o varias flechas.
only-arrows-together = Solo se pueden pedir a la vez flechas planas, y ocho como mucho. Selecciona menos marcas.
cannot-ask-of-a-loop = Una figura que ejecuta un bucle no se puede convertir en pregunta.
question-needs-words = Escribe el enunciado de la pregunta.
no-wrong-choices = Con estos números ninguna opción errónea difiere de la respuesta. Cámbialos e inténtalo de nuevo.
no-fair-numbers = Estos intervalos no dan una pregunta justa: la respuesta no tiene valor, o es demasiado pequeña o grande para dibujarla. Prueba con intervalos más estrechos, o haz variar menos números.
no-fair-question = Estos números no dan una pregunta justa: la respuesta es cero, o es demasiado pequeña o grande para dibujarla. Cámbialos e inténtalo de nuevo.
ask-find = Halla { $what }.
ask-which-arrow = ¿Qué flecha es { $what }?
ask-draw = Dibuja { $what }.
ask-how-many = ¿Cuántas flechas faltan? Esbózalas.
ask-draw-all = Dibuja todas las flechas que faltan.
ask-where = ¿Dónde está { $what }?
ask-magnitude = ¿Cuál es el módulo de { $what }?
ask-length = ¿Cuánto mide { $what }?
ask-bearing = ¿Cuál es el rumbo de { $what }?
ask-angle = ¿Qué ángulo forma { $what } con el semieje x positivo?
ask-marked-angle = ¿Cuánto mide el ángulo que lleva una interrogación?
the-projection = la proyección de { $first } sobre { $second }
the-midpoint = el punto medio de { $first } y { $second }
the-reflection = la reflexión de { $first } en una pared de normal { $second }
givens = Aquí { $givens }.
given-on-bearing = { $name } es { $size } con rumbo { $angle }
given-at-angle = { $name } es { $size } a { $angle } del eje x
explain-the-answer = Esta es la respuesta.
wrong-reversed = Eso apunta en sentido contrario.
wrong-turned = Eso es perpendicular a la respuesta.
wrong-size = Ahí sobra o falta un factor 2.
wrong-swapped = Eso intercambia las dos coordenadas.
wrong-coordinate-sign = Eso tiene mal un signo.
wrong-added = Eso suma los dos.
wrong-subtracted = Eso resta uno del otro.
wrong-order = Eso toma los dos en el orden contrario.
wrong-unscaled = Eso no se ha escalado.
wrong-other-part = Esa es la parte perpendicular.
wrong-added-lengths = Eso suma las dos longitudes, sin tener en cuenta las direcciones.
wrong-subtracted-lengths = Eso resta las dos longitudes, sin tener en cuenta las direcciones.
wrong-added-components = Eso suma las componentes. Usa Pitágoras.
wrong-one-component = Eso es solo una componente.
wrong-supplement = Eso está medido desde el sentido contrario.
wrong-complement = Eso está medido desde una recta perpendicular.
wrong-way-round = Eso gira en el otro sentido.
wrong-from-east = Eso está medido desde el este, en sentido antihorario.
wrong-left-out = Ahí falta alguna flecha.
wrong-extra = Ahí sobra alguna flecha.
first-click = Clic 1
the-answer-is = Respuesta
the-missing-arrow = la flecha que falta
the-missing-point = el punto que falta
the-mark-in-question = la marca que lleva una interrogación
answer-mixes-kinds = Esta marca une un lugar con la punta de una flecha de otro tipo, como una fuerza, así que no tiene un valor propio. Selecciona la flecha.

## Slides

add-to-slides = A mis diapositivas
slides = Diapositivas
my-slides = Mis diapositivas
slide-strip = Las diapositivas de la presentación
slide-added = Añadida como diapositiva { $number } de «{ $deck }».
open-slides = Abrir mis diapositivas
changing-a-slide = Esta figura es ahora tu diapositiva { $number }. La lección no cambia.
slide-removed = Se ha quitado la diapositiva.
put-slide-back = Recuperarla
no-slides-yet = Aún no hay diapositivas
how-to-add-slides = Ve a una lección, a una pregunta o a la pizarra, y elige «A mis diapositivas».
slide-name = Diapositiva { $number }: { $title }
slide-title = Título de la diapositiva
slide-line = Añade una línea de texto
move-slide-earlier = Adelantar la diapositiva
move-slide-later = Retrasar la diapositiva
duplicate = Duplicar
duplicate-slide = Duplicar la diapositiva
remove-slide = Quitar la diapositiva
export-slides = Exportar todas…
present-slides = Presentar todas
deck-menu = Presentación…
deck-name = Nombre de la presentación
new-deck = Nueva presentación
back-to-slides = Volver a la diapositiva
slide-follows-board = La diapositiva { $number } sigue a esta pizarra hasta que salgas o la borres.
slide-cannot-follow-board = Esta pizarra es solo una copia. La diapositiva tiene etapas u objetivos que la pizarra no tiene, así que se queda como está.
title-of-vector = El vector { $names }
title-of-vectors = Los vectores { $names }
title-of-marks = Una figura con { $names }
key-slides = Mover o quitar la diapositiva cuya miniatura se ha pulsado
slide-position = { $lesson } · diapositiva { $step } de { $steps }
is-a-slide-already = Esta figura ya es la diapositiva { $number }, y tus cambios se guardan.
slide-help = Arrastra la figura o pulsa una marca para cambiar su estilo. Para añadir o quitar marcas, envíala a la pizarra.

## Fitting and framing a figure

fit = Encajar
fit-figure = Encajar la figura
key-fit = Ajustar la vista a todas las marcas
move-frame = Mover el marco
frame-left = Borde izquierdo del marco
frame-top = Borde superior del marco
frame-right = Borde derecho del marco
frame-bottom = Borde inferior del marco

## Export settings and custom colours

previous-page = Página anterior
following-page = Página siguiente
this-slide = Esta diapositiva
all-slides = Todas las diapositivas
for-dark-slides = Para fondo oscuro
lettered-choices = Opciones con letra
width-in-pixels = Anchura en píxeles
height-in-pixels = Altura en píxeles
pixels = píxeles
pixel-range = es un número entero de 16 a 8192
other-colour = Otro color
colour-code = Código del color
colour-code-help = Seis cifras, como #c04080

## A program that cannot save a web page

no-web-program = a esta compilación le falta el programa web: instala binaryen y, en la carpeta del código de Vecbook, ejecuta `rustup target add wasm32-unknown-unknown` y después `web/build`
no-live-page-yet = Aún no se puede guardar una página interactiva, porque { $cause }.
no-homework-file-yet = Aún no se puede guardar un archivo de tarea, porque { $cause }.
still-page-help = O guarda ahora una página fija. Tiene el texto, los cálculos y las figuras, pero no se puede arrastrar nada.
worksheet-instead = Imprimir una ficha en su lugar…

## The presenter's heading

presented-question = pregunta { $number }

## Why something has no value

not-drawn-because = No se dibuja: { $why }.
there-is-no = No existe { $names }: { $why }.
has-no-answer = no tiene resultado: { $why }
no-direction = el vector nulo no tiene dirección
zero-vector = `{ $name }` es nulo, y el vector nulo no tiene dirección
ball-inside-wall = la bola empieza dentro de una pared
ball-fits-at = la bola empieza dentro de una pared; cabría en { $place }, o aquí con radio 0
balls-overlap = las bolas { $first } y { $second } se solapan al empezar
mass-count = debe haber una masa por cada bola
not-in-one-plane = los vértices no están en un mismo plano
skew-lines = las rectas se cruzan sin cortarse
plane-without-normal = la normal de un plano no puede ser el vector nulo
ball-not-launched = la bola aún no se ha lanzado
parallel-basis = los dos vectores están alineados, así que no hay una única suma suya que lo dé
wall-of-no-length = una pared sin longitud no tiene dirección
line-of-no-length = una recta sin longitud no tiene dirección
negative-circle = el radio de una circunferencia no puede ser negativo
flat-grid = dos vectores alineados no forman una cuadrícula
picture-size = el tamaño de un dibujo debe ser mayor que 0
text-size-not-positive = el tamaño de un texto debe ser mayor que 0
negative-arc = el radio de un arco no puede ser negativo
zero-makes-no-angle = el vector nulo no forma ningún ángulo
strobe-too-fast = entre dos destellos debe haber al menos 0.001 segundos
too-many-turns = un arco da como mucho 4 vueltas, que es el límite
ball-has-no-text = una bola no se puede escribir
not-a-colour = esa palabra no es un color
no-value = no tiene valor
result-too-large = el resultado es demasiado grande
division-by-zero = no se puede dividir entre cero
negative-power-of-zero = una potencia negativa de cero divide entre cero
fractional-power = un número negativo no tiene potencias fraccionarias
no-such-item = la lista no tiene ningún elemento con ese número
no-such-letter = solo 1, 2, 3, etcétera, tienen letra
negative-root = un número negativo no tiene raíz cuadrada
no-logarithm = solo los números positivos tienen logaritmo
empty-range = el extremo inferior del intervalo es mayor que el superior
no-tangent = un ángulo recto no tiene tangente
cosine-too-large = un coseno nunca es mayor que 1 ni menor que −1
sine-too-large = un seno nunca es mayor que 1 ni menor que −1
points-make-no-line = dos puntos en el mismo lugar no definen una recta
parallel-lines = dos rectas paralelas no se cortan en un punto
edges-cross = los lados del polígono se cruzan, así que escribe sus vértices en orden
no-centroid = un polígono sin área no tiene baricentro
no-winding-number = un punto del borde no tiene número de vueltas
points-too-far = los puntos están demasiado lejos
missing-argument = falta un argumento
frame-rate = los fotogramas por segundo deben estar entre 1 y 1000

## Formulas as a screen reader says them

say-plus = más
say-minus = menos
say-times = por
say-dot = producto escalar
say-cross = producto vectorial
say-over = entre
say-equals = es igual a
say-about = es aproximadamente
say-unequal = es distinto de
say-less = es menor que
say-greater = es mayor que
say-at-most = es como mucho
say-at-least = es al menos
say-root = la raíz cuadrada de
say-squared = al cuadrado
say-power = elevado a
say-sub = sub
say-hat = unitario
say-perp = perpendicular
say-perpendicular-to = es perpendicular a
say-parallel = paralelo
say-parallel-to = es paralelo a
say-prime = prima
say-plus-or-minus = más o menos
say-to = a
say-cubed = al cubo
say-inverse = inverso
say-roughly = aproximadamente
say-angle = ángulo
say-magnitude = el módulo de
say-open-bracket = abre paréntesis
say-close-bracket = cierra paréntesis
say-gap = hueco

## Web pages and sharing

lesson-list = Lista de lecciones
loading = Cargando las figuras que puedes arrastrar…
needs-script = Con JavaScript activado, estas figuras se pueden arrastrar.
file-needs-script = Para arrastrar estas figuras, abre este archivo en el navegador de una computadora, con JavaScript activado. Un iPhone o un iPad solo puede mostrarlo: en ese caso, pide un enlace a quien te lo envió.
show-the-answer = Haz tu predicción y luego muestra la respuesta
share-button = Insertar o guardar como página web…
web-page-button = Página web…
share-title = Compartir con el alumnado
share-portion = Mostrar
figure-alone = Solo la figura
embed-help = Pega el código en una página del curso. Se carga desde tu sitio de Vecbook.
copy-embed-code = Copiar código para insertar
embed-code-copied = Se ha copiado el código para insertar.
web-page-help = O guarda un solo archivo para enviarlo. Se abre con doble clic y no necesita sitio ni red. Un iPhone o un iPad necesita un enlace.
menu-bar = Órdenes
lesson-text = Lección
figure-panel = Figura y sus valores

## The row of keys on the screen

formula-keys = Teclas para fórmulas
key-open-bracket = Abrir paréntesis
key-close-bracket = Cerrar paréntesis
key-plus = Más
key-minus = Menos
key-dot = Por, o producto escalar
key-cross = Producto vectorial
key-divide = Dividido entre
key-power = Elevado a
key-bar = Barra, para un módulo
key-root = Raíz cuadrada
key-degrees = Signo de grados
key-pi = Pi
key-comma = Coma
key-semicolon = Punto y coma
key-point = Punto decimal
key-less = Menor que
key-greater = Mayor que
key-equals = Igual
key-show-words = Mostrar funciones y palabras
key-show-signs = Mostrar signos y cifras
key-show-system-keyboard = Usar el teclado del dispositivo
key-hide-system-keyboard = Usar teclas de cifras en vez del teclado del dispositivo
key-cursor-left = Mover el cursor a la izquierda
key-cursor-right = Mover el cursor a la derecha
key-backspace = Retroceso
key-backspace-label = Borrar
key-enter = Intro

## A rule in a homework

write-rule-kind = escribir la regla «{ $name }»
rules-come-last = Cada regla se pregunta una vez, entre las últimas.
only-rules-are-set = Solo hay reglas marcadas, así que hay una pregunta por cada una.
rule-not-checked = Sin comprobar, y no gasta ningún intento
fix-the-rule-first = La regla todavía no se puede leer. Corrígela y vuelve a comprobar.
rule-too-long-to-hand-in = Es demasiado larga para entregarla. Quita comentarios o espacios, para acortarla hasta en { $count } caracteres.
saw-hint-first = ✗ Pediste una pista primero
rule-results-heading = Pregunta { $number }: la regla «{ $name }»
rule-was-right-for = Bien al primer intento: { $part } de { $whole }.
not-a-known-mistake = No es uno de los errores conocidos.
present-wrong-rule = Presentar la versión errónea { $number } de { $name }
rarer-wrong-rules = Reglas erróneas menos frecuentes que no se muestran: { $count }.
open-lesson-for-rule = Esta regla no está corregida. Abre tu lección «{ $lesson }» para corregirla.
show-students-rules = Mostrar las reglas de cada estudiante
results-key-with-rules = ✓ bien, ✗ mal, S miró la solución, H pidió una pista, ? sin corregir, – sin intentar
rule-text-column = Regla escrita en la pregunta { $number }

## Working in a homework

was-one-slip = ✗ Tu primer intento tenía el método correcto, con un despiste
course-has-no-room = En tu curso no cabe tu desarrollo de estas preguntas: { $numbers }. Tus respuestas y tu puntuación no cambian.
result-has-the-working = Para que tu docente pueda leer ese desarrollo, envíale tu resultado desde la última página.
result-has-no-room = En tu resultado no cabe tu desarrollo de estas preguntas: { $numbers }. Tus respuestas y tu puntuación no cambian.
checking-working = Comprobando los desarrollos. Quedan: { $count }.
one-slip-summary = Respuestas incorrectas con el método correcto y un despiste: { $part } de { $whole }.
present-commonest-line = Presentar la línea errónea más común
commonest-wrong-lines = Las líneas en las que más estudiantes se equivocaron
present-wrong-line = Presentar la línea errónea { $number }
workings-were-left-out = Desarrollos omitidos por falta de espacio: { $count }. Sus notas cuentan igual. Si vienen de un curso, pide a esos estudiantes el resultado de su última página.
working-was-left-out = El desarrollo se omitió por falta de espacio.
open-lesson-for-working = Algunos desarrollos tienen la nota que les dio la copia de cada estudiante. Para comprobarlos aquí, abre la lección «{ $lesson }» tal como era al poner la tarea.
results-key-for-working = ≈ significa método correcto, un despiste. Una marca sombreada tiene desarrollo: haz clic en ella o en el nombre para leer las líneas.
right-mark = Bien
right-despite-a-line-mark = Respuesta correcta, con una línea errónea
one-slip-mark = Método correcto, un despiste
several-slips-mark = Método correcto, varios despistes
wrong-method-mark = Cuentas correctas, método erróneo
wrong-mark = Mal
saw-solution-mark = Miró la solución
student-answered = La respuesta dada fue { $answer }.
one-slip-questions-column = Preguntas con un despiste
working-column = Desarrollo de la pregunta { $number }
went-wrong-on-this-line = { $count ->
    [one] 1 estudiante se equivocó aquí:
    *[other] { $count } estudiantes se equivocaron aquí:
    }
correct-the-line = Corregirla

## Homework

save-csv = Guardar como CSV…
count-as-miss = ¿Contar como fallo?
present-mistake = Presentar el error { $number }
csv-help = La tabla es para una hoja de cálculo, y Vecbook puede volver a leerla. Excel necesita punto y coma donde el separador decimal es la coma.
csv-separator = Separador
comma-separator = Coma
semicolon-separator = Punto y coma
homework-link-copied = Se ha copiado el enlace a los deberes.
leave-homework = Salir de los deberes
set-homework = Poner deberes…
homework-title = Poner deberes
homework-name = Título
homework-on = Deberes: { $lesson }
homework-help = Elige las lecciones y luego marca los tipos de pregunta. Cada estudiante recibe sus propios números, en tu notación. Las mismas opciones dan los mismos deberes, así que cambia el título para tener otros números.
kinds-left-out = Hay más tipos que preguntas, así que solo se preguntarán { $count } tipos.
send-as = Enviar como
as-link = Un enlace
as-web-page = Un archivo
as-scorm = Zip SCORM
as-link-help = El enlace se abre en tu sitio de Vecbook. Cada estudiante entrega un resultado breve, que pegas en Resultados de la clase.
as-web-page-help = El archivo no necesita sitio ni red, pero un iPhone o un iPad necesita un enlace. Cada estudiante entrega un resultado breve, que pegas en Resultados de la clase.
as-scorm-help = Sube el zip a Moodle o Canvas como actividad SCORM 1.2. Allí comunica la nota y cada respuesta.
try-homework = Probar como estudiante
earlier-homeworks = Deberes anteriores…
can-be-forged = Un resultado es lo que declara el propio estudiante, y se puede falsificar. Úsalo para enseñar, no para examinar.
homework-needs-browser = Si no aparecen las preguntas, guarda este archivo en una computadora y ábrelo en un navegador. Un iPhone o un iPad no puede ejecutarlo: en ese caso, pide a tu docente un enlace a la tarea.
homework-rules = { $count ->
    [one] Hay 1 pregunta.
    *[other] Hay { $count } preguntas.
    } Solo cuenta tu primer intento en cada una, y mirar antes la solución cuenta como fallo.
can-stop = Puedes parar cuando quieras. Para seguir, ábrelo de nuevo en el mismo dispositivo y escribe el mismo nombre.
cannot-stop = Este navegador no puede guardar tus respuestas, así que termina y entrega antes de cerrarlo.
your-name = Tu nombre y apellidos
start-homework = Empezar
question-of = Pregunta { $number } de { $count }
only-first-try = Solo cuenta tu primer intento.
was-right = ✓ Tu primer intento fue correcto
was-wrong = ✗ Tu primer intento fue incorrecto
saw-solution-first = ✗ Miraste antes la solución
you-answered = Respondiste { $answer }.
first-try-is-counted = Eso ya está contado. Volver a intentarlo es solo para practicar.
hand-in = Entregar
your-score = { $name }, has acertado { $right } de { $count } al primer intento.
not-tried-yet = Aún no has intentado estas preguntas:
hand-in-help = Copia tu resultado, o guárdalo como archivo, y envíaselo a tu docente. No se envía nada por sí solo.
course-has-result = Tu nota se ha entregado a tu curso. Puedes cerrar esta página.
result-as-well = Si tu docente te pide el resultado, cópialo o guárdalo como archivo.
course-lacks-result = Tu curso no ha recibido tus últimas respuestas.
kept-for-course = Están guardadas en este navegador, y se enviarán cuando vuelvas a abrir estos deberes desde tu curso. También puedes intentarlo ahora, o enviar a tu docente el resultado de abajo.
not-kept-for-course = Este navegador no puede guardarlas. Antes de cerrar esta página, inténtalo de nuevo o envía a tu docente el resultado de abajo.
send-to-course = Intentar enviarlas de nuevo
copy-result = Copiar mi resultado
save-result = Guardar como archivo
result-copied = Se ha copiado tu resultado. Pégalo en un mensaje para tu docente.
not-you = No soy { $name }
class-results-button = Resultados de la clase…
class-results = Resultados de la clase
results-help = Pega aquí los resultados, o elige archivos que los contengan, como correos guardados o una clase guardada. Cada resultado se guarda con sus deberes, en este dispositivo.
paste-here = Pega los resultados
pasted-text = Texto pegado
choose-files = Elegir archivos…
save-class = Guardar la clase…
save-class-help = El archivo contiene todos los deberes y todos los resultados. Ábrelo para añadirlos en cualquier dispositivo.
class-not-kept = Los últimos cambios no se pueden almacenar aquí, y se perderán al cerrar Vecbook. Usa Guardar la clase para conservarlos.
hide-student-names = Ocultar los nombres
show-student-names = Mostrar los nombres
student-names-are-hidden = La tabla está oculta, porque la clase podría ver esta pantalla.
homeworks = Deberes
send-again = Enviar de nuevo…
delete-homework = Borrar estos deberes
confirm-delete-homework = { $count ->
    [0] ¿Borrarlos?
    [one] ¿Borrarlos con su resultado?
    *[other] ¿Borrarlos con sus { $count } resultados?
    }
no-results-yet = Aún no se ha añadido ningún resultado.
delete-result = Borrar
delete-result-of = Borrar el resultado de { $name }
confirm-delete-result = ¿Borrarlo?
confirm-delete-result-of = Sí, borrar el resultado de { $name }
several-results = { $count } resultados tienen este nombre
several-results-help = Los resultados con un mismo nombre cuentan como un solo estudiante. Sus primeros intentos difieren: alguien empezó de nuevo en otro dispositivo, o dos estudiantes se llaman igual.
student-count = { $count ->
    [one] 1 estudiante
    *[other] { $count } estudiantes
    }
results-key = ✓ bien, ✗ mal, S miró la solución, – sin intentar
commonest-mistakes = Los errores más comunes
no-known-mistakes = Nadie cometió uno de los errores conocidos.
open-lesson-for-mistake = Abre la lección «{ $lesson }» para ver este error.
not-counted = Sin contar
dismiss-refusals = Descartar estos avisos
unlisted-refusals = Sin mostrar aquí: { $count }.
class-is-full = La clase está llena, así que han quedado fuera: { $count }. Los límites son 20 000 resultados y 500 deberes. Guarda la clase, borra deberes antiguos y añade estos de nuevo.
line-of = { $source }, línea { $line }
holds-no-result = no contiene ningún resultado. Un resultado empieza por vecbook-result y termina en /end.
too-much-text = supera 16 MiB, que es el límite.
too-many-results = contiene más de 20 000 resultados, que es el límite, así que no se ha leído ninguno.
damaged-result = este resultado está cortado o dañado. Pide que lo envíen entero otra vez.
newer-result = este resultado es de un Vecbook más reciente. Actualiza este para leerlo.
damaged-class = esta clase guardada está cortada o dañada.
newer-class = esta clase se guardó con un Vecbook más reciente. Actualiza este para leerla.
right-column = Aciertos
tried-column = Intentadas
note-column = Aviso
result-column = Resultado
wrong-answers-column = Respuestas erróneas
