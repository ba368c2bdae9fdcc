plain-screen = ⚠️ Algo falló de nuestro lado, así que esta es una vista simplificada. Sus botones funcionan.
plain-over = ⚠️ Esto ya terminó, pero algo falló de nuestro lado y no puedo mostrarlo completo.
plain-notice = ⚠️ Algo falló de nuestro lado y no pude mostrar un mensaje. /hand y /tournaments muestran cómo va todo.
