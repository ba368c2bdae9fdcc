coach-reason-jungo-wins = Te quedas sin cartas y ganas al instante.
coach-reason-jungo-one-play-left = Después, el resto de tu mano puede salir en una sola jugada.
coach-reason-jungo-blocks =
    A un rival solo le { $count ->
        [one] queda una carta
        [many] quedan { $count } cartas
       *[other] quedan { $count } cartas
    }: no le alcanza para superar esto.
coach-reason-jungo-joins = El hueco se cierra y se juntan { $count } cartas de valor { $value }.
coach-reason-jungo-wins-a-run = Luego puedes tomar lo que superas y tener juntas { $count } cartas de valor { $value }.
coach-reason-jungo-no-partner =
    Nada más en tu mano combina con { $count ->
        [1] esta carta
       *[other] estas cartas
    }. Las jugadas que necesitas para terminar bajan de { $before } a { $after }.
coach-reason-jungo-fewer-plays = Las jugadas que necesitas para vaciar tu mano bajan de { $before } a { $after }.
coach-reason-jungo-plays-drawn = La carta robada va directo a la mesa, así que tu mano no crece.
coach-reason-jungo-sheds =
    Te quedas con { $left ->
        [one] { $left } carta
        [many] { $left } cartas
       *[other] { $left } cartas
    }, y para jugar un rival tiene que superar { $count ->
        [1] un { $value } suelto
       *[other] { $count } cartas de valor { $value }
    }.
coach-reason-jungo-cannot-beat = Nada de tu mano supera la mesa.
coach-reason-jungo-saves-strongest =
    Para superar la mesa tendrías que { $count ->
        [1] gastar tu carta más alta, de valor { $value }
       *[other] usar tu mejor combinación: { $count } cartas de valor { $value }
    }. Guárdala.
coach-reason-jungo-no-useful-play =
    Necesitas { $plays ->
        [one] una jugada
        [many] { $plays } jugadas
       *[other] { $plays } jugadas
    } para vaciar tu mano, y nada de lo que puedes jugar ahora reduce ese número.
coach-reason-jungo-likely-match = Es probable que robes pareja: { $matching } de las { $unseen } cartas que no has visto combinan con alguna tuya.
coach-reason-jungo-waits =
    Si esperas, guardas tu { $count ->
        [1] carta más alta, de valor { $value },
       *[other] mejor combinación, { $count } cartas de valor { $value },
    } para otro turno.
coach-reason-jungo-take-run =
    Con lo que ya tienes, { $taken ->
        [1] forma
       *[other] forman
    } un bloque de { $count } cartas de valor { $value }, sin costarte otra jugada.
coach-reason-jungo-take-set = Juntas, estas { $count } cartas ya son una combinación.
coach-reason-jungo-take-to-collect =
    Puede convertirse en una combinación: { $matching ->
        [1] una carta que no has visto combina
       *[other] { $matching } cartas que no has visto combinan
    } con ella.
coach-reason-jungo-take-single = Te da una carta de valor { $value }, que supera cualquier carta suelta más baja.
coach-reason-jungo-no-match =
    { $count ->
        [one] Esta carta no combina con nada de tu mano, así que costaría
        [many] Estas cartas no combinan con nada de tu mano, así que costarían
       *[other] Estas cartas no combinan con nada de tu mano, así que costarían
    } una jugada más.
coach-reason-jungo-poor-match =
    Tienes pareja en la mano, pero pongas donde pongas { $count ->
        [1] esta carta, costaría
       *[other] estas cartas, costarían
    } una jugada más.
coach-reason-jungo-stays-short =
    Tu mano queda más corta: { $count ->
        [1] una carta
       *[other] { $count } cartas
    } por soltar, y no { $grown }.
coach-reason-jungo-makes-run = Aquí quedan juntas { $count } cartas de valor { $value }.
coach-reason-jungo-joins-later = Desde aquí se unirá a su pareja cuando juegues las de en medio, así que no cuesta otra jugada.
coach-reason-jungo-closes-again = Cuando la juegues, las { $count } cartas de valor { $value } que la rodean volverán a juntarse.
coach-reason-jungo-starts-set = Aquí no separa nada, y las { $count } cartas que debes colocar pueden quedar juntas como combinación.
coach-reason-jungo-splits-nothing = Aquí no separa ninguna de tus combinaciones.
coach-reason-jungo-stands-alone = No combina con nada de tu mano, así que necesita su propia jugada. Aquí no separa ninguna combinación.
coach-nudge-jungo-play =
    { $way ->
        [more] Hay una jugada mejor más a la derecha.
        [less] Hay una jugada mejor más a la izquierda.
        [same] Estás cerca: prueba con más cartas, con menos o con otro valor.
       *[other] Busca algo que jugar.
    }
coach-nudge-jungo-jungo = Mira qué puedes jugar con la carta robada.
coach-nudge-jungo-draw = ¿De verdad tienes que jugar?
coach-nudge-jungo-take = Piensa en qué podrían convertirse en tu mano las cartas superadas.
coach-nudge-jungo-discard = Cuenta las jugadas que necesita tu mano con las cartas nuevas y sin ellas.
coach-nudge-jungo-place =
    { $way ->
        [more] Hay un lugar mejor más a la derecha.
        [less] Hay un lugar mejor más a la izquierda.
       *[other] Vale la pena quedarse con esta carta.
    }
coach-reason-jungo-best-chance = Según la estimación, ninguna otra jugada da más probabilidad de ganar.
coach-reason-jungo-wins-a-match = Luego puedes tomar lo que superas, y combina con una carta de tu mano.
coach-reason-jungo-holds-back = Podrías jugar, pero según la estimación esas cartas valdrán más después.
coach-reason-jungo-take-free =
    { $count ->
        [one] Esta carta encaja en tu mano: bien colocada, no cuesta
        [many] Estas cartas encajan en tu mano: bien colocadas, no cuestan
       *[other] Estas cartas encajan en tu mano: bien colocadas, no cuestan
    } otra jugada.
