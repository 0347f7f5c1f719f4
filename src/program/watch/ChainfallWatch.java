import java.io.PrintWriter;
import java.lang.reflect.Method;

/** Starts the class that its argument names, and samples its stack. `own_play/log.rs` describes the log. */
public class ChainfallWatch {
    public static void main(String[] words) throws Exception {
        Thread sampler = new Thread(ChainfallWatch::sample);
        sampler.setDaemon(true);
        Method main = Class.forName(words[0]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        sampler.start();
        main.invoke(null, (Object) new String[0]);
    }

    static void sample() {
        try (PrintWriter log = new PrintWriter(System.getenv("CHAINFALL_LOG"))) {
            Thread.sleep(1000);
            for (int sample = 0; sample < 50; sample++) {
                Thread.sleep(5);
                for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
                    log.print("stack");
                    for (StackTraceElement frame : stack) {
                        log.print(" ");
                        for (byte part : String.valueOf(frame.getFileName()).getBytes("UTF-8")) log.printf("%02x", part);
                        log.print(":" + frame.getLineNumber());
                    }
                    log.println();
                }
            }
            log.println("cut");
        } catch (Exception error) {
            error.printStackTrace();
        }
        Runtime.getRuntime().halt(0);
    }
}
